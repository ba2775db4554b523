'use strict'
// Keeps the names of a script and those of the code around it from capturing each other.

const { RENDER_GLOBALS } = require('../../core/vocabulary')
const { join } = require('../../source/join')

/**
 * @typedef {import('../../source/edits').Module} Module
 * @typedef {import('../../../types/component').Names} Names
 */

const GLOBALS = new Set(RENDER_GLOBALS)

/**
 * A prefix that occurs nowhere in the file.
 * @param {string} source
 */
function freePrefix(source) {
  let length = 0
  for (const [, dollars] of source.matchAll(/_sfc_(\$*)/g)) length = Math.max(length, dollars.length + 1)
  return `_sfc_${'$'.repeat(length)}`
}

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
 * The globals that render code may mean, and that the script declares for itself.
 * @param {string[]} moduleNames
 */
const capturedNames = moduleNames => moduleNames.filter(name => GLOBALS.has(name))

/**
 * Render code in a scope of its own, in which some names mean the globals again.
 * @param {Module} module
 * @param {Names} names
 * @param {string[]} globals
 * @returns {Module}
 */
function enclosed(module, { prefix, render, staticRenderFns }, globals) {
  const values = globals.map(name => `${prefix}globalNamed(${JSON.stringify(name)})`)
  const opening = `var ${render}, ${staticRenderFns};\n(function (${globals.join(', ')}) {`
  const closing = `${render} = render\n${staticRenderFns} = staticRenderFns\n})(${values.join(', ')})`
  return join([{ code: opening }, module, { code: closing }], Boolean(module.map))
}

module.exports = { capturedNames, enclosed, freePrefix, namesWith }
