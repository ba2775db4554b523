'use strict'
// The loaders of a rule, in whichever of its forms they are written.

/**
 * @typedef {import('./conditions').Rule} Rule
 * @typedef {{ loader: string, options?: any, ident?: string }} Use
 */

/** The last two are webpack 4's. */
const USE_KEYS = ['use', 'loader', 'options', 'loaders', 'query']

/**
 * @param {any} use
 * @param {import('./conditions').Facts} [facts] without them, functions give no loader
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
  return use || (options ? { loader, options } : loader)
}

/**
 * @param {Rule} rule
 * @param {import('./conditions').Facts} [facts]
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
 * @param {string} name of a package
 * @returns {(use: Use) => boolean} true for the name, and for a path in the package
 */
function isFrom(name) {
  const pattern = new RegExp(`(^|[\\\\/])(${name})($|[\\\\/])`)
  return ({ loader }) => pattern.test(loader.slice(loader.lastIndexOf('node_modules') + 1))
}

module.exports = { USE_KEYS, hasComputedUses, isFrom, usesOf, without }
