'use strict'
// Warns, once for each, of a macro that a script imports.

const { isDevelopment } = require('../../template/options')

/** @type {Set<string>} */
const reported = new Set()

/** @param {string} macro */
function warnOfImport(macro) {
  if (!isDevelopment() || reported.has(macro)) return
  reported.add(macro)
  console.warn(`[vue-template-compiler-native] \`${macro}\` is a compiler macro, and needs no import.`)
}

module.exports = { warnOfImport }
