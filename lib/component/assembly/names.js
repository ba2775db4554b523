'use strict'
// Keeps the names of a script and those of the code around it from capturing each other.

const { RENDER_GLOBALS } = require('../../core/vocabulary')

/** @typedef {import('../../../types/component').Names} Names */

const GLOBALS = new Set(RENDER_GLOBALS)

/**
 * With no prefix they are vue-loader's, which other loaders rely on.
 * @param {string} prefix
 * @returns {Names}
 */
const namesWith = prefix => ({
  prefix,
  script: prefix ? `${prefix}main` : 'script',
  render: `${prefix}render`,
  staticRenderFns: `${prefix}staticRenderFns`,
  component: `${prefix}component`
})

/**
 * The globals that render code may mean, and that a script declares for itself.
 * @param {string[]} topNames
 */
const capturedGlobals = topNames => topNames.filter(name => GLOBALS.has(name))

/**
 * What goes before and after render code to give it a scope of its own, in which some names mean the globals again.
 * @param {Names} names
 * @param {string[]} globals
 * @param {string} lookUp an expression for the helper `globalNamed`
 */
function enclosure({ render, staticRenderFns }, globals, lookUp) {
  const values = globals.map(name => `${lookUp}(${JSON.stringify(name)})`)
  return [
    `var ${render}, ${staticRenderFns};\n(function (${globals.join(', ')}) {\n`,
    `\n${render} = render\n${staticRenderFns} = staticRenderFns\n})(${values.join(', ')})\n`
  ]
}

module.exports = { capturedGlobals, enclosure, namesWith }
