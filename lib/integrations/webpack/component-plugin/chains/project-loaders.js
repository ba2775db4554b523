'use strict'
// Asks the project's rules which loaders they give to a component's file, and which they add for a block.

const { RuleSet } = require('../rules/rule-set')
const { Is, distinct, has, minus } = require('./steps')

/**
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('../own-steps').OwnSteps} OwnSteps
 *
 * @typedef {object} FileChain the loaders that the rules give to the whole file
 * @property {Step[]} all
 * @property {Step[]} after those that run after vue-loader would
 * @property {Step[]} before
 * @property {OwnSteps} own
 *
 * @typedef {object} Project
 * @property {import('../rules/uses').Rule[]} rules
 * @property {number} lateCount how many of them were put in front by plugins that came after
 * @property {import('../rules/loader-files').FindLoader} findLoader
 * @property {OwnSteps[]} owns ours, for each use of vue-loader
 * @property {boolean} hasBuiltInCss whether the bundler takes `.css` files without a rule
 */

class ProjectLoaders {
  /**
   * @param {Project} project
   * @param {Omit<import('../rules/rule-set').Bundler, 'findLoader'>} bundler
   */
  constructor({ rules, lateCount, findLoader, owns, hasBuiltInCss }, bundler) {
    this.ruleSet = new RuleSet(rules, lateCount, { ...bundler, findLoader })
    this.owns = owns
    this.hasBuiltInCss = hasBuiltInCss
  }

  /**
   * @param {Step} step
   * @returns {OwnSteps | undefined} what takes its place, if it is vue-loader
   */
  standInFor({ use }) {
    return this.owns.find(own => own.replaces(use))
  }

  /**
   * @param {Step[]} all
   * @returns {FileChain | undefined} undefined if the file is no component
   */
  split(all) {
    const index = all.findIndex(step => this.standInFor(step))
    const own = index < 0 ? undefined : this.standInFor(all[index])
    if (!own) return undefined
    // Two rules may both name vue-loader.
    const before = all.slice(index + 1).filter(step => !this.standInFor(step))
    const after = all.slice(0, index)
    // Compiling takes less time than a visit to a cache or a thread.
    const isAlone = [...after, ...before].every(step => step.enforce || Is.accelerator(step))
    return { all, own, before, after: isAlone ? after.filter(step => !Is.accelerator(step)) : after }
  }

  /**
   * @param {Facts} facts of a block
   * @param {Step[]} ofFile
   * @param {string} [lang]
   * @returns {Step[]} what the rules for its language and its query add to the file's
   */
  askedFor(facts, ofFile, lang) {
    const byLanguage = lang ? this.ruleSet.stepsFor(facts, lang) : []
    const steps = minus(distinct([...byLanguage, ...this.ruleSet.stepsFor(facts)]), ofFile)
    // It has seen the component already.
    return ofFile.length ? steps.filter(step => !Is.linter(step)) : steps
  }

  /**
   * @param {Facts} facts of a template
   * @param {Step[]} ofFile
   * @param {string} [lang]
   */
  aroundTemplate(facts, ofFile, lang) {
    const asked = this.askedFor(facts, ofFile, lang)
    const late = asked.length ? this.ruleSet.lateStepsFor(facts) : []
    const onHtml = asked.filter(step => !has(late, step) && step.enforce !== 'post' && !Is.vuetify(step))
    const transpilers = minus(this.ruleSet.stepsFor(facts, 'js'), [...asked, ...ofFile]).filter(
      step => !Is.linter(step)
    )
    return { onHtml, onCode: [...minus(asked, onHtml), ...transpilers], isTranspiled: transpilers.length > 0 }
  }
}

module.exports = { ProjectLoaders }
