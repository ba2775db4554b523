'use strict'
// Matches rules as Rspack does, whose own matcher JavaScript cannot ask.

const { USE_KEYS, hasComputedUses, usesOf } = require('../rules/uses')
const { CONDITIONS, matcherOf } = require('./conditions')

/**
 * @typedef {import('../rules/uses').Rule} Rule
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('../rules/rule-set').Found} Found
 *
 * @typedef {object} Node
 * @property {Rule} rule
 * @property {string} place as Rspack writes it in an ident
 * @property {Node | undefined} parent
 * @property {(facts: Facts) => unknown} matches
 * @property {(facts?: Facts) => Found[]} loaders
 * @property {import('../rules/rule-set').Effect[]} effects
 * @property {Node[]} rules
 * @property {Node[]} oneOf
 */

const EFFECTS = ['type', 'layer', 'parser', 'generator', 'resolve', 'sideEffects', 'extractSourceMap']
const KNOWN_KEYS = [...CONDITIONS, ...EFFECTS, ...USE_KEYS, 'enforce', 'rules', 'oneOf']

/**
 * @param {Rule} rule
 * @param {string} place
 * @param {Facts} [facts]
 * @returns {Found[]}
 */
const loadersOf = (rule, place, facts) =>
  usesOf(rule, facts).map((use, index) => {
    const isNamed = use.options && typeof use.options === 'object'
    const ident = isNamed && (use.ident || use.options.ident || `${place}.use[${index}]`)
    return { use: ident ? { ...use, ident } : use, enforce: rule.enforce, place }
  })

/**
 * @param {Rule[]} rules
 * @param {string} list where they stand
 * @param {Node} [parent]
 * @returns {Node[]}
 */
function nodesOf(rules, list = 'ruleSet[1].rules', parent) {
  return rules.filter(Boolean).map((rule, index) => {
    const place = `${list}[${index}]`
    const keys = Object.keys(rule).filter(key => rule[key] !== undefined)
    const fixed = loadersOf(rule, place)
    /** @type {Node} */
    const node = {
      rule,
      place,
      parent,
      matches: matcherOf(
        rule,
        keys.filter(key => !KNOWN_KEYS.includes(key))
      ),
      loaders: hasComputedUses(rule) ? facts => loadersOf(rule, place, facts) : () => fixed,
      effects: keys.filter(key => EFFECTS.includes(key)).map(type => ({ type, value: rule[type] })),
      rules: [],
      oneOf: []
    }
    node.rules = nodesOf(rule.rules || [], `${place}.rules`, node)
    node.oneOf = nodesOf(rule.oneOf || [], `${place}.oneOf`, node)
    return node
  })
}

/**
 * @param {Node} node
 * @param {Facts} facts
 * @param {Node[]} found
 * @returns {boolean}
 */
function collect(node, facts, found) {
  if (!node.matches(facts)) return false
  found.push(node)
  for (const child of node.rules) collect(child, facts, found)
  // Unlike webpack, it goes on with an outer `oneOf` if an inner one has no match.
  return !node.rule.oneOf || node.oneOf.some(child => collect(child, facts, found))
}

/**
 * @param {Node[]} nodes
 * @param {Facts} facts
 */
function matching(nodes, facts) {
  /** @type {Node[]} */
  const found = []
  for (const node of nodes) collect(node, facts, found)
  return found
}

/**
 * @param {Rule[]} rules
 * @returns {import('../rules/rule-set').Matcher}
 */
function compile(rules) {
  const nodes = nodesOf(rules)
  return facts => {
    /** @type {ReturnType<import('../rules/rule-set').Matcher>} */
    const answer = { loaders: [], effects: [] }
    for (const node of matching(nodes, facts)) {
      answer.loaders.push(...node.loaders(facts))
      answer.effects.push(...node.effects)
    }
    return answer
  }
}

module.exports = { EFFECTS, compile, matching, nodesOf }
