'use strict'
// The loaders of a rule, in whichever of its forms they are written.

/**
 * @typedef {Record<string, any>} Rule as it stands in the configuration
 * @typedef {Record<string, any>} Facts what a rule's conditions, and a function in its `use`, are told of a module
 * @typedef {{ loader: string, options?: any, ident?: string }} Use
 */

/** The last two are webpack 4's. */
const USE_KEYS = ['use', 'loader', 'options', 'loaders', 'query']

/**
 * @param {any} use
 * @param {Facts} [facts] without them, functions give no loader
 * @returns {Use[]}
 */
function flatten(use, facts) {
  if (!use) return []
  if (typeof use === 'function') return facts ? flatten(use(facts), facts) : []
  if (Array.isArray(use)) return use.flatMap(item => flatten(item, facts))
  if (typeof use === 'string') return use.split('!').flatMap(loader => flatten({ loader }))
  const { query, ...item } = use
  const mark = item.loader.indexOf('?')
  if (mark >= 0)
    return [{ ...item, loader: item.loader.slice(0, mark), options: item.loader.slice(mark + 1) }]
  return [query ? { ...item, options: query } : item]
}

/** @param {Rule} rule */
function writtenIn({ use, loaders, loader = loaders, query, options = query }) {
  return use || (options && loader ? { loader, options } : loader)
}

/**
 * @param {Rule} rule
 * @param {Facts} [facts]
 */
const usesOf = (rule, facts) => flatten(writtenIn(rule), facts)

/** @param {Rule} rule */
const hasComputedUses = rule => [writtenIn(rule)].flat(Infinity).some(use => typeof use === 'function')

/**
 * @param {Rule} rule
 * @param {string[]} keys
 * @returns {Rule}
 */
const without = (rule, keys) =>
  Object.fromEntries(Object.entries(rule).filter(([key]) => !keys.includes(key)))

/**
 * @param {Rule[]} rules
 * @returns {Rule[]} these, and those inside them
 */
const atAnyDepth = rules =>
  rules.filter(Boolean).flatMap(rule => [rule, ...atAnyDepth([...(rule.rules || []), ...(rule.oneOf || [])])])

/**
 * @param {Rule} rule
 * @param {(child: Rule) => Rule} change
 * @returns {Rule}
 */
function withChildren(rule, change) {
  const copy = { ...rule }
  for (const key of ['rules', 'oneOf']) if (rule[key]) copy[key] = rule[key].filter(Boolean).map(change)
  return copy
}

module.exports = { USE_KEYS, atAnyDepth, flatten, hasComputedUses, usesOf, withChildren, without }
