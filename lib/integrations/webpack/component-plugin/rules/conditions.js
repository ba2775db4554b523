'use strict'
// The conditions of a rule, as webpack 4 and 5 and Rspack read them. Rspack has no matcher that JavaScript can ask.

const { types } = require('util')
const { refusal } = require('../refusal')

/**
 * @typedef {Record<string, any>} Rule as it stands in the configuration
 * @typedef {Record<string, any>} Facts what a function in `use` is told of a module
 * @typedef {(value: any) => unknown} Test
 */

const ON_RESOURCE = ['test', 'include', 'exclude', 'resource']
const ON_THEIR_FACT = [
  'realResource',
  'resourceQuery',
  'resourceFragment',
  'issuer',
  'issuerLayer',
  'compiler',
  'dependency',
  'phase',
  'mimetype',
  'scheme',
  'descriptionRelativePath'
]
const ON_FIELDS = ['with', 'assert', 'descriptionData']
const CONDITIONS = [...ON_RESOURCE, ...ON_THEIR_FACT, ...ON_FIELDS, 'glob']

/** @param {Test[]} tests */
const allOf = tests => (/** @type {unknown} */ value) => tests.every(test => test(value))

/**
 * @param {string} key
 * @param {any} condition
 * @returns {Test}
 */
function clause(key, condition) {
  if (key === 'and') return allOf(condition.map(testOf))
  const test = testOf(condition)
  return key === 'not' || key === 'exclude' ? value => !test(value) : test
}

/**
 * @param {any} condition
 * @returns {Test}
 */
function testOf(condition) {
  if (typeof condition === 'function') return condition
  if (typeof condition === 'string')
    return value => (condition ? String(value).startsWith(condition) : value === '')
  if (types.isRegExp(condition)) return value => String(value).search(condition) >= 0
  if (Array.isArray(condition)) {
    const tests = condition.map(testOf)
    return value => tests.some(test => test(value))
  }
  return allOf(Object.keys(condition).flatMap(key => (condition[key] ? clause(key, condition[key]) : [])))
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} conditions by the dotted name of a field
 * @returns {Test}
 */
function fieldsTest(key, conditions) {
  const tests = Object.entries(conditions).map(([name, condition]) => {
    const test = testOf(condition)
    return (/** @type {any} */ object) =>
      test(name.split('.').reduce((at, step) => at && at[step], object) || '')
  })
  return facts => allOf(tests)(facts[key])
}

/**
 * @param {string} key one of CONDITIONS
 * @param {any} condition
 * @returns {Test} of the facts
 */
function factsTest(key, condition) {
  const test = key === 'glob' || ON_FIELDS.includes(key) ? undefined : clause(key, condition)
  if (test && ON_RESOURCE.includes(key)) return facts => test(facts.resource)
  if (test) return facts => test(facts[key] || '')
  const fields = key === 'glob' ? undefined : fieldsTest(key, condition)
  return facts => {
    if (fields && (key !== 'descriptionData' || key in facts)) return fields(facts)
    throw refusal(`cannot tell whether a rule with \`${key}\` applies to ${facts.realResource}.`)
  }
}

/**
 * The conditions that may be beyond us come last, and so are met only if all others hold.
 * @param {Rule} rule
 * @returns {Test} of the facts
 */
const matcherOf = rule => allOf(CONDITIONS.flatMap(key => (rule[key] ? factsTest(key, rule[key]) : [])))

module.exports = { CONDITIONS, matcherOf, testOf }
