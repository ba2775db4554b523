'use strict'
// The project's rules, in a form that can be asked which loaders a file would get.

const { matcherOf, testOf } = require('./conditions')
const { hasComputedUses, usesOf } = require('./uses')

/**
 * @typedef {import('./conditions').Rule} Rule
 * @typedef {import('./conditions').Facts} Facts
 * @typedef {import('./uses').Use} Use
 *
 * @typedef {object} Step a loader in a chain. Equal ones are the same object
 * @property {Use} use
 * @property {'pre' | 'post'} [enforce]
 * @property {boolean} [isLate] its rule was put in front of the others, by a plugin that came after
 *
 * @typedef {object} Node
 * @property {Rule} rule
 * @property {Node | undefined} parent
 * @property {(facts: Facts) => unknown} matches
 * @property {(facts?: Facts) => Step[]} steps
 * @property {Node[]} rules
 * @property {Node[]} oneOf
 */

/**
 * @param {Node} node
 * @param {Facts} facts
 * @param {Node[]} found
 */
function collect(node, facts, found) {
  if (!node.matches(facts)) return false
  found.push(node)
  for (const child of node.rules) collect(child, facts, found)
  node.oneOf.some(child => collect(child, facts, found))
  return true
}

/**
 * A request names an object of options by an ident. One that the project gives need not be unique, and its place is.
 * @param {Use} use
 * @param {string} place
 */
const withIdent = (use, place) =>
  use.options && typeof use.options === 'object' ? { ...use, ident: place } : use

class RuleSet {
  /**
   * @param {Rule[]} rules
   * @param {number} lateCount how many of them, from the first, are late
   */
  constructor(rules, lateCount) {
    /** @type {Node[]} at any depth */
    this.nodes = []
    /** @private @type {Map<string, Step>} */
    this.known = new Map()
    /** @private */
    this.roots = rules.map((rule, index) => this.add(rule, undefined, index < lateCount))
  }

  /**
   * @private
   * @param {Rule} rule
   * @param {Node | undefined} parent
   * @param {boolean} isLate
   */
  add(rule, parent, isLate) {
    const name = `vue-rule-${this.nodes.length}`
    const stepsFor = (/** @type {Facts | undefined} */ facts) =>
      usesOf(rule, facts).map((use, index) =>
        this.stepOf(withIdent(use, `${name}-${index}`), rule.enforce, isLate)
      )
    const fixed = stepsFor(undefined)
    const steps = hasComputedUses(rule) ? stepsFor : () => fixed
    /** @type {Node} */
    const node = { rule, parent, matches: matcherOf(rule), steps, rules: [], oneOf: [] }
    this.nodes.push(node)
    for (const key of /** @type {const} */ (['rules', 'oneOf']))
      for (const child of rule[key] || []) if (child) node[key].push(this.add(child, node, isLate))
    return node
  }

  /**
   * @private
   * @param {Use} use
   * @param {Step['enforce']} enforce
   * @param {boolean} isLate
   */
  stepOf(use, enforce, isLate) {
    const key = [use.loader, use.ident || use.options, enforce].join('|')
    const step = this.known.get(key) || { use, enforce, isLate }
    // A function may give other options each time.
    step.use = use
    this.known.set(key, step)
    return step
  }

  /** @param {Facts} facts */
  match(facts) {
    /** @type {Node[]} */
    const found = []
    for (const node of this.roots) collect(node, facts, found)
    return found
  }

  /**
   * @param {Facts} facts
   * @param {string} [lang] has the conditions see the file with this extension added
   * @returns {Step[]}
   */
  stepsFor(facts, lang) {
    /** @type {Step[]} */
    const steps = []
    for (const node of this.match(lang ? inLanguage(facts, lang) : facts)) steps.push(...node.steps(facts))
    return steps
  }
}

/**
 * @param {Facts} facts
 * @param {string} lang
 * @returns {Facts}
 */
const inLanguage = (facts, lang) => ({ ...facts, resource: `${facts.realResource}.${lang}` })

/**
 * Whether the `test` of a rule, and those of the rules around it, let a file through.
 * @param {Node | undefined} node
 * @param {string} file
 * @returns {boolean}
 */
const passesTests = (node, file) =>
  !node || ((!node.rule.test || Boolean(testOf(node.rule.test)(file))) && passesTests(node.parent, file))

module.exports = { RuleSet, inLanguage, passesTests }
