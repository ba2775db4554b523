'use strict'
// What rules say besides loaders, such as a module's type. Rspack takes that only from a rule that it has matched.

const { languageOfModule, suitsBlocks } = require('../chains/block')
const { SHARED_EFFECTS, scriptOf } = require('../chains/component')
const { inLanguage } = require('../rules/in-language')
const { withLanguage } = require('../rules/rule-set')
const { USE_KEYS, atAnyDepth, withChildren, without } = require('../rules/uses')
const { EFFECTS, matching, nodesOf } = require('./rspack-matcher')

/**
 * @typedef {import('../rules/uses').Rule} Rule
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('./rspack-matcher').Node} Node
 * @typedef {(given: Facts) => Facts} Complete adds the facts that Rspack does not tell
 */

/** The source of a pattern that only an extension can meet, such as `\.(sa|sc)ss$`. */
const ON_EXTENSION = /^\\\.([\w[\]?]|\((\?:)?[\w[\]?|]+\))+\$$/

/** @param {Rule} rule */
const hasEffect = rule => atAnyDepth([rule]).some(each => EFFECTS.some(key => each[key] !== undefined))

/**
 * One without an effect still hides those after it in a `oneOf`.
 * @param {Rule} rule
 * @returns {Rule}
 */
const withoutLoaders = rule => withChildren(without(rule, [...USE_KEYS, 'enforce']), withoutLoaders)

/**
 * For Rspack to match with a block's own file and query.
 * @param {Rule[]} rules
 */
const directEffects = rules => rules.filter(hasEffect).map(withoutLoaders)

/**
 * @param {Node[]} nodes
 * @returns {Node[]}
 */
const allNodes = nodes => nodes.flatMap(node => [node, ...allNodes([...node.rules, ...node.oneOf])])

/**
 * Each call of JavaScript costs Rspack a change of thread, so languages that cannot match are told apart before.
 * @param {Node | undefined} node
 * @returns {RegExp | undefined} what the extension of each file meets that it applies to
 */
function extensionsOf(node) {
  if (!node) return undefined
  const [test] = Object(node.rule.test).and || [node.rule.test]
  return ON_EXTENSION.test(Object(test).source) ? test : extensionsOf(node.parent)
}

/**
 * Rspack asks the two conditions in one call, and in this order.
 * @param {(file: string, query: string) => boolean} applies
 */
function conditionOn(applies) {
  let latest = ''
  return {
    resource: (/** @type {string} */ file) => Boolean((latest = file)),
    resourceQuery(/** @type {string} */ query) {
      try {
        return applies(latest, query)
      } catch {
        return false // The module's chain meets the same error, and fails with it.
      }
    }
  }
}

/**
 * @param {Rule[]} rules
 * @param {Complete} complete
 * @returns {{ ofBlocks: Rule[], ofComponents: Rule[] }} the effects of the rules for languages
 */
function effectsByLanguage(rules, complete) {
  const roots = nodesOf(rules.map(rule => inLanguage(rule, false)))
  const nodes = allNodes(roots).filter(node => node.effects.length && suitsBlocks(node.rule.type))
  /** @type {(node: Node, facts: Facts, lang?: string) => boolean} */
  const applies = (node, facts, lang) =>
    Boolean(lang) && matching(roots, withLanguage(facts, String(lang))).includes(node)
  /** @type {(file: string, resourceQuery: string) => Facts} */
  const factsOf = (file, resourceQuery) => complete({ resource: file, issuer: file, resourceQuery })
  /** @type {(node: Node, types: string[]) => Rule} */
  const effectsOf = (node, types) =>
    Object.fromEntries(
      node.effects.filter(({ type }) => types.includes(type)).map(({ type, value }) => [type, value])
    )
  const mayTakeJs = (/** @type {Node} */ node) => '.js'.search(extensionsOf(node) || /^/) >= 0

  const ofBlocks = nodes.map(node => {
    const test = extensionsOf(node)
    const inLanguages =
      test &&
      new RegExp(`&lang=(.*\\.)?${test.source.slice(2, -1)}(&|$)`, test.flags.includes('i') ? 'i' : '')
    const exact = conditionOn((file, query) => applies(node, factsOf(file, query), languageOfModule(query)))
    return {
      resourceQuery: inLanguages && [inLanguages, ...(mayTakeJs(node) ? ['?vue&type=template'] : [])],
      rules: [{ ...exact, ...effectsOf(node, EFFECTS) }]
    }
  })
  const ofComponents = nodes.filter(mayTakeJs).flatMap(node => {
    const effects = effectsOf(node, SHARED_EFFECTS)
    const exact = conditionOn((file, query) => applies(node, scriptOf(factsOf(file, query), 'js'), 'js'))
    return Object.keys(effects).length ? { ...exact, ...effects } : []
  })
  return { ofBlocks, ofComponents }
}

module.exports = { directEffects, effectsByLanguage }
