'use strict'
// The project's rules, in a form that can be asked what a file or a block would get.

const { inLanguage } = require('./in-language')

/**
 * @typedef {import('./uses').Rule} Rule
 * @typedef {import('./uses').Facts} Facts
 * @typedef {import('./uses').Use} Use
 *
 * @typedef {object} Found a loader that a rule gives, with the ident that the bundler gives it
 * @property {Use} use
 * @property {'pre' | 'post'} [enforce]
 * @property {string} [place] of its rule, if the matcher tells
 *
 * @typedef {Found & { key: string, name?: string, file?: string }} Step a loader in a chain. Equal ones have one key
 * @typedef {{ type: string, value: any }} Effect what a rule says besides loaders, such as `resolve`
 * @typedef {(facts: Facts) => { loaders: Found[], effects: Effect[] }} Matcher
 *
 * @typedef {object} Bundler
 * @property {(rules: Rule[]) => Matcher} compile
 * @property {import('./loader-files').FindLoader} findLoader
 * @property {boolean} [isWebpack4]
 */

/**
 * @param {Facts} facts
 * @param {string} lang
 * @returns {Facts}
 */
const withLanguage = (facts, lang) => ({ ...facts, resource: `${facts.realResource}.${lang}` })

class RuleSet {
  /**
   * @param {Rule[]} rules
   * @param {number} lateCount how many of them were put in front by plugins that came after
   * @param {Bundler} bundler
   */
  constructor(rules, lateCount, { compile, findLoader, isWebpack4 = false }) {
    this.findLoader = findLoader
    /** @private */
    this.direct = compile(rules)
    /** @private */
    this.byLanguage = compile(rules.map(rule => inLanguage(rule, isWebpack4)))
    /** @private */
    this.late = compile(rules.slice(0, Math.max(lateCount, 0)))
  }

  /**
   * @private
   * @param {Found[]} loaders
   * @returns {Step[]}
   */
  stepsOf(loaders) {
    return loaders.map(({ use, enforce, place }) => {
      const { file, name } = this.findLoader(use.loader)
      const key = `${file || name}|${use.options && (use.ident || use.options)}|${enforce}`
      return { use, enforce, place, key, name, file }
    })
  }

  /**
   * @param {Facts} facts
   * @param {string} [lang] has the conditions see the file with this extension added
   */
  stepsFor(facts, lang) {
    return this.stepsOf((lang ? this.byLanguage(withLanguage(facts, lang)) : this.direct(facts)).loaders)
  }

  /** @param {Facts} facts */
  lateStepsFor(facts) {
    return this.stepsOf(this.late(facts).loaders)
  }

  /**
   * @param {Facts} facts of a block
   * @param {string} lang
   */
  effectsFor(facts, lang) {
    return this.byLanguage(withLanguage(facts, lang)).effects
  }
}

module.exports = { RuleSet, withLanguage }
