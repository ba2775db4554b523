'use strict'
// Which tips a plugin shows.

/** @typedef {import('../../types/component').Diagnostic} Diagnostic */

/** @type {WeakMap<object, Set<string>>} */
const shownTo = new WeakMap()

/**
 * Nobody can act on a tip about another's package.
 * @param {string} filename
 */
const isInPackage = filename => /(^|[\\/])node_modules[\\/]/.test(filename)

/**
 * A file may be compiled several times: for each of its blocks, for each component that names it, or for a server.
 * @param {Diagnostic[]} tips
 * @param {boolean | undefined} isProduction
 * @param {object} run what lasts for as long as a tip is not to be repeated
 */
function tipsToShow(tips, isProduction, run) {
  if (isProduction || tips.length === 0) return []
  const shown = shownTo.get(run) || new Set()
  shownTo.set(run, shown)
  return tips.filter(({ filename, start, msg }) => {
    const key = `${filename}\0${start}\0${msg}`
    return !isInPackage(filename) && !shown.has(key) && shown.add(key)
  })
}

module.exports = { isInPackage, tipsToShow }
