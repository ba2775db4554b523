'use strict'
// Keeps the names of a script and those of the code around it from capturing each other.

const { applyEdits } = require('../../source/edits')
const { join } = require('../../source/join')

/**
 * @typedef {import('../../source/edits').Module} Module
 * @typedef {import('../../../types/component').Names} Names
 */

const GLOBALS = new Set(Object.getOwnPropertyNames(globalThis).filter(name => /^\w+$/.test(name)))
const RENDER = /^var render\b/gm
const TREES = '\nvar staticRenderFns'
const MARK = '\nrender._withStripped = true\n'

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
 * @param {string} code
 */
const capturedNames = (moduleNames, code) =>
  moduleNames.filter(
    name =>
      (name === 'require' || GLOBALS.has(name)) &&
      new RegExp(`(?<![\\w$'"]|[^.]\\.)${name}(?![\\w$])`).test(code)
  )

/**
 * @param {Module} module render code
 * @param {Names} names
 * @returns {Module | undefined} undefined if text in the template looks like a declaration
 */
function renamed(module, { prefix }) {
  const { code } = module
  const trees = code.indexOf(TREES)
  const renders = code.startsWith('var render') ? [{ index: 0 }] : [...code.matchAll(RENDER)]
  if (trees < 0 || trees !== code.lastIndexOf(TREES) || renders.length !== 1) return undefined
  const places = [Number(renders[0].index) + 'var '.length, trees + '\nvar '.length]
  if (code.endsWith(MARK)) places.push(code.length - MARK.length + 1)
  return applyEdits(
    module,
    places.map(start => ({ start, end: start, text: prefix }))
  )
}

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

module.exports = { capturedNames, enclosed, freePrefix, namesWith, renamed }
