'use strict'
// Asks the project's rules which loaders they give to a component's file, and which they add for a block.

const { Is, minus } = require('./steps')

/**
 * @typedef {import('../rules/conditions').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('../own-steps').OwnSteps} OwnSteps
 *
 * @typedef {object} FileChain the loaders that the rules give to the whole file
 * @property {Step[]} all
 * @property {Step[]} after those that run after vue-loader would
 * @property {Step[]} before
 * @property {OwnSteps} own
 */

class ProjectLoaders {
  /**
   * @param {import('../rules/rule-set').RuleSet} ruleSet
   * @param {Map<Step, OwnSteps>} standIns ours, for each use of vue-loader
   * @param {boolean} hasBuiltInCss whether the bundler takes `.css` files without a rule
   */
  constructor(ruleSet, standIns, hasBuiltInCss) {
    this.ruleSet = ruleSet
    this.standIns = standIns
    this.hasBuiltInCss = hasBuiltInCss
  }

  /**
   * @param {Step[]} all
   * @returns {FileChain | undefined} undefined if the file is no component
   */
  split(all) {
    const index = all.findIndex(step => this.standIns.has(step))
    const own = this.standIns.get(all[index])
    if (!own) return undefined
    // Two rules may both name vue-loader.
    const before = all.slice(index + 1).filter(step => !this.standIns.has(step))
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
    const steps = minus([...new Set([...byLanguage, ...this.ruleSet.stepsFor(facts)])], ofFile)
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
    const onHtml = asked.filter(step => !step.isLate && step.enforce !== 'post' && !Is.vuetify(step))
    const transpilers = minus(this.ruleSet.stepsFor(facts, 'js'), [...asked, ...ofFile]).filter(
      step => !Is.linter(step)
    )
    return { onHtml, onCode: [...minus(asked, onHtml), ...transpilers], isTranspiled: transpilers.length > 0 }
  }
}

module.exports = { ProjectLoaders }
