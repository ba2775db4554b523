'use strict'
// A rule as it applies to a block, whose `resource` is its file with the language added, as in `App.vue.scss`.

const { withChildren } = require('./uses')

/**
 * @typedef {import('./uses').Rule} Rule
 * @typedef {import('./uses').Facts} Facts
 */

/** Under vue-loader that name has to meet these too, although they are not about a name. */
const ALSO_ON_THE_NAME = [
  'realResource',
  'resourceFragment',
  'issuer',
  'issuerLayer',
  'compiler',
  'dependency',
  'mimetype',
  'scheme'
]

/** @param {unknown[]} conditions */
function allOf(conditions) {
  const given = conditions.filter(Boolean)
  return given.length > 1 ? { and: given } : given[0]
}

/**
 * A function in `use` is told of the real file.
 * @param {any} use
 * @returns {any}
 */
function onRealFile(use) {
  if (Array.isArray(use)) return use.map(onRealFile)
  if (typeof use !== 'function') return use
  return (/** @type {Facts} */ facts) => use({ ...facts, resource: facts.realResource })
}

/**
 * @param {Rule} rule
 * @param {boolean} isWebpack4 where vue-loader tests the name alone
 * @returns {Rule}
 */
function inLanguage(rule, isWebpack4) {
  const copy = withChildren(rule, child => inLanguage(child, isWebpack4))
  if (rule.use) copy.use = onRealFile(rule.use)
  if (isWebpack4) return copy
  const fields = Object.values({ ...rule.descriptionData })
  copy.test = allOf([rule.test, ...ALSO_ON_THE_NAME.map(key => rule[key]), ...fields])
  copy.realResource = allOf([rule.realResource, rule.include, rule.exclude && { not: [rule.exclude] }])
  return copy
}

module.exports = { inLanguage }
