'use strict'
// What rules say besides loaders: a module's type, how it is parsed, how its imports are resolved.

const path = require('path')
const { CONDITIONS } = require('./conditions')
const { inLanguage, passesTests } = require('./rule-set')
const { USE_KEYS, without } = require('./uses')

/** @typedef {import('./conditions').Rule} Rule */

const NO_EFFECT = [...CONDITIONS, ...USE_KEYS, 'enforce', 'rules', 'oneOf']

/**
 * @param {Rule} rule
 * @returns {boolean}
 */
const hasEffect = rule =>
  Boolean(rule) &&
  (Object.values(without(rule, NO_EFFECT)).some(value => value !== undefined) ||
    [...(rule.rules || []), ...(rule.oneOf || [])].some(hasEffect))

/**
 * @param {Rule} rule
 * @returns {Rule}
 */
function withoutLoaders(rule) {
  const { rules, oneOf, ...rest } = without(rule, [...USE_KEYS, 'enforce'])
  return {
    ...rest,
    ...(rules && { rules: effectsOf(rules) }),
    // One without an effect still hides those after it.
    ...(hasEffect({ oneOf }) && { oneOf: oneOf.filter(Boolean).map(withoutLoaders) })
  }
}

/**
 * The rules without their loaders, for the bundler to match as it always does.
 * @param {Rule[]} rules
 */
const effectsOf = rules => rules.filter(hasEffect).map(withoutLoaders)

/**
 * The `resolve` and `parser` of the rules for a language, for files that hold a block in it.
 * @param {import('./rule-set').RuleSet} ruleSet
 * @param {string} root
 * @param {string} type of the block
 * @param {string} lang
 * @returns {Rule[]}
 */
function effectsOnBlock(ruleSet, root, type, lang) {
  const sample = path.join(root, `App.vue.${lang}`)
  const resourceQuery = `?vue&type=${type}&lang=${lang}`
  /** @param {string} file */
  const nodesFor = file =>
    ruleSet.match(inLanguage({ realResource: file, resourceQuery, issuer: file }, lang))
  return ruleSet.nodes.flatMap(node => {
    const { resolve, parser, type: moduleType = 'javascript/auto' } = node.rule
    if (!(resolve || parser) || !moduleType.startsWith('javascript') || !passesTests(node, sample)) return []
    const resource = (/** @type {string} */ file) => nodesFor(file).includes(node)
    return { resource, ...(resolve && { resolve }), ...(parser && { parser }) }
  })
}

module.exports = { effectsOf, effectsOnBlock }
