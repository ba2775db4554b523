'use strict'
// Lowers render code to ES5. Most of it is ES5 already, and is only read.

const remapping = require('@jridgewell/remapping')
const { parse } = require('acorn')
const { applyEdits } = require('./edits')
const { nullishEdits } = require('./nullish')

/** @typedef {import('../render-module').Module} Module */

/** @param {string} code */
function isEs5(code) {
  try {
    parse(code, { ecmaVersion: 5 })
    return true
  } catch {
    return false
  }
}

/**
 * @param {Module} module
 * @param {any} buble
 * @param {Record<string, any>} options
 * @returns {Module}
 */
function lowerEs2018({ code, map }, buble, options) {
  const transforms = { modules: false, ...options.transforms, stripWith: false }
  const lowered = buble.transform(code, { objectAssign: 'Object.assign', ...options, transforms })
  const merged = map && remapping([lowered.map, map], () => null)
  return { code: lowered.code, map: /** @type {any} */ (merged && { ...merged }) }
}

/**
 * @param {Module} module
 * @param {() => any} loadBuble
 * @param {Record<string, any>} [transpileOptions] vue-loader's option
 * @returns {Module}
 */
function lowerToEs5(module, loadBuble, transpileOptions = {}) {
  if (isEs5(module.code)) return module
  try {
    // Bublé knows nothing after ES2018.
    const older = applyEdits(module, nullishEdits(module.code))
    return isEs5(older.code) ? older : lowerEs2018(older, loadBuble(), transpileOptions)
  } catch (/** @type {any} */ cause) {
    const advice = 'Move the expression into a method, or give VueTemplatePlugin `es5: false`.'
    const text = [`This template cannot be lowered to ES5: ${cause.message}`, cause.snippet, advice]
    throw Object.assign(new Error(text.filter(Boolean).join('\n')), { cause, hideStack: true })
  }
}

module.exports = { lowerToEs5 }
