'use strict'
// The conditions of a rule, as Rspack reads them.

const { types } = require('util')
const { refusal } = require('../refusal')

/**
 * @typedef {import('../rules/uses').Rule} Rule
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {(value: any) => unknown} Test
 */

const ON_RESOURCE = ['test', 'include', 'exclude', 'resource']
const ON_THEIR_FACT = [
  'realResource',
  'resourceQuery',
  'resourceFragment',
  'issuer',
  'issuerLayer',
  'dependency',
  'phase',
  'mimetype',
  'scheme'
]
const ON_FIELDS = ['with', 'descriptionData']
const CONDITIONS = [...ON_RESOURCE, ...ON_THEIR_FACT, ...ON_FIELDS]

/** @param {Test[]} tests */
const allOf = tests => (/** @type {unknown} */ value) => tests.every(test => test(value))

/** @param {Test[]} tests */
const anyOf = tests => (/** @type {unknown} */ value) => tests.some(test => test(value))

/**
 * @param {string} key of a rule or a condition
 * @returns {(value: unknown) => never}
 */
const untestable = key => value => {
  const subject = typeof value === 'string' ? value : Object(value).realResource
  throw refusal(`cannot tell whether a rule with \`${key}\` applies to ${subject}.`)
}

/**
 * @param {string} key
 * @param {any} condition
 * @returns {Test}
 */
function clause(key, condition) {
  if (key === 'and') return allOf(condition.map(testOf))
  if (key === 'or') return anyOf(condition.map(testOf))
  if (key !== 'not') return untestable(key)
  const test = testOf(condition)
  return value => !test(value)
}

/**
 * A value that is absent counts as empty, but meets no list.
 * @param {any} condition
 * @returns {Test}
 */
function testOf(condition) {
  if (typeof condition === 'function') return (value = '') => condition(value)
  if (typeof condition === 'string') return (value = '') => String(value).startsWith(condition)
  if (types.isRegExp(condition)) return (value = '') => String(value).search(condition) >= 0
  if (Array.isArray(condition)) {
    const test = anyOf(condition.map(testOf))
    return value => value !== undefined && test(value)
  }
  return allOf(Object.keys(condition).flatMap(key => (condition[key] ? clause(key, condition[key]) : [])))
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} conditions by the dotted name of a field
 * @returns {Test} of the facts
 */
function fieldsTest(key, conditions) {
  const tests = Object.entries(conditions).map(([name, condition]) => {
    const test = testOf(condition)
    return (/** @type {any} */ object) => test(name.split('.').reduce((at, step) => at && at[step], object))
  })
  return facts => allOf(tests)(facts[key])
}

/**
 * @param {string} key one of CONDITIONS
 * @param {any} condition
 * @returns {Test} of the facts
 */
function factsTest(key, condition) {
  if (ON_FIELDS.includes(key)) return fieldsTest(key, condition)
  const test = key === 'exclude' ? clause('not', condition) : testOf(condition)
  // Rspack tests an absent scheme as an empty one too.
  if (key === 'scheme') return facts => test(facts.scheme) && test(facts.scheme || '')
  return ON_RESOURCE.includes(key) ? facts => test(facts.resource) : facts => test(facts[key])
}

/**
 * @param {Rule} rule
 * @param {string[]} unknownKeys they come last, and so are a refusal only if all conditions hold
 * @returns {Test} of the facts
 */
const matcherOf = (rule, unknownKeys) =>
  allOf([
    ...CONDITIONS.flatMap(key => (rule[key] ? factsTest(key, rule[key]) : [])),
    ...unknownKeys.map(untestable)
  ])

module.exports = { CONDITIONS, matcherOf }
