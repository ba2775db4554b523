'use strict'
// Lowers render code to ES5. Most of it is ES5 already, and is only read.

const remapping = require('@jridgewell/remapping')
const { applyEdits } = require('../../../source/edits')
const { printable, sliceWhole } = require('../../../source/printable')
const { loweringOf } = require('../../../template/syntax')

const ADVICE = 'Move the expression into a method, or give the plugin `es5: false`.'
const CONTEXT = 60

/** @typedef {import('../../../source/edits').Code} Code */

/**
 * @param {Code} module
 * @param {any} buble vue-loader's
 * @param {Record<string, any>} options
 * @returns {Code}
 */
function lowerEs2018({ code, map }, buble, options) {
  const transforms = { modules: false, ...options.transforms, stripWith: false }
  const lowered = buble.transform(code, { objectAssign: 'Object.assign', ...options, transforms })
  const merged = map && remapping([lowered.map, map], () => null)
  return { code: lowered.code, map: /** @type {any} */ (merged && { ...merged }) }
}

/**
 * The strings that Bublé makes of template literals may hold separators.
 * @param {Code} lowered
 */
function checked(lowered) {
  try {
    const { edits, hasNewerSyntax } = loweringOf(lowered.code)
    return hasNewerSyntax ? lowered : applyEdits(lowered, edits)
  } catch {
    throw new SyntaxError('Bublé makes invalid code of it')
  }
}

/**
 * @param {Code} module
 * @param {() => any} loadBuble
 * @param {Record<string, any>} transpileOptions
 */
function lower(module, loadBuble, transpileOptions) {
  const { edits, hasNewerSyntax } = loweringOf(module.code)
  const edited = edits.length ? applyEdits(module, edits) : module
  return hasNewerSyntax ? checked(lowerEs2018(edited, loadBuble(), transpileOptions)) : edited
}

/**
 * Bublé's snippet ends in the line at fault and a caret. In production that line is the whole template.
 * @param {string} [snippet]
 */
function codeAtFault(snippet = '') {
  const [line, carets = ''] = snippet.split('\n').slice(-2)
  const column = carets.indexOf('^')
  return column < 0 ? '' : printable(sliceWhole(line, Math.max(0, column - CONTEXT), column + CONTEXT))
}

/**
 * @param {Code} module
 * @param {() => any} loadBuble
 * @param {Record<string, any>} [transpileOptions] vue-loader's option
 * @returns {Code}
 */
function lowerToEs5(module, loadBuble, transpileOptions = {}) {
  try {
    return lower(module, loadBuble, transpileOptions)
  } catch (/** @type {any} */ cause) {
    const text = [
      `This template cannot be lowered to ES5: ${cause.message}`,
      codeAtFault(cause.snippet),
      ADVICE
    ]
    throw Object.assign(new Error(text.filter(Boolean).join('\n')), { cause, hideStack: true })
  }
}

module.exports = { lowerToEs5 }
