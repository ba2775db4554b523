'use strict'
// Lowers render code to ES5. Most of it is ES5 already, and is only read.

const { applyEdits } = require('../../../../source/edits')
const { printable, sliceWhole } = require('../../../../source/printable')
const { lowerEs2018 } = require('./buble')
const { lineEndEdits } = require('./line-ends')
const { nullishEdits } = require('./nullish')
const { isValid } = require('./syntax')

const ADVICE = 'Move the expression into a method, or give the plugin `es5: false`.'
const CONTEXT = 60

/** @typedef {import('../../../../source/edits').Module} Module */

/** @param {Module} module */
const withLineFeeds = module => applyEdits(module, lineEndEdits(module.code))

/**
 * @param {Module} module
 * @param {() => any} loadBuble
 * @param {Record<string, any>} transpileOptions
 */
function lower(module, loadBuble, transpileOptions) {
  const plain = withLineFeeds(module)
  // Bublé knows nothing after ES2018.
  const older = applyEdits(plain, nullishEdits(plain.code))
  if (isValid(older.code, 5)) return older
  const lowered = lowerEs2018(older, loadBuble(), transpileOptions)
  if (!isValid(lowered.code, 'latest')) throw new SyntaxError('Bublé makes invalid code of it')
  // The strings that it makes of template literals hold separators again.
  return withLineFeeds(lowered)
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
 * @param {Module} module
 * @param {() => any} loadBuble
 * @param {Record<string, any>} [transpileOptions] vue-loader's option
 * @returns {Module}
 */
function lowerToEs5(module, loadBuble, transpileOptions = {}) {
  if (isValid(module.code, 5)) return module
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
