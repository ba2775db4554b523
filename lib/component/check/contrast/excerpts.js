'use strict'
// Short excerpts of two texts, around the stretch in which they differ.

const { sliceWhole } = require('../../../source/printable')

const CONTEXT = 24
const LONGEST = 120

/** @typedef {{ vue: string, corrected: string }} Contrast what Vue makes of a place, and what corrections do */

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function excerpt(text, start, end) {
  const kept =
    end - start <= LONGEST
      ? sliceWhole(text, start, end)
      : `${sliceWhole(text, start, start + LONGEST / 2)}…${sliceWhole(text, end - LONGEST / 2, end)}`
  return (start > 0 ? '…' : '') + kept + (end < text.length ? '…' : '')
}

/**
 * @param {string} vue
 * @param {string} corrected
 * @returns {Contrast}
 */
function excerpts(vue, corrected) {
  const shortest = Math.min(vue.length, corrected.length)
  let head = 0
  while (head < shortest && vue[head] === corrected[head]) head++
  let tail = 0
  while (head + tail < shortest && vue[vue.length - 1 - tail] === corrected[corrected.length - 1 - tail])
    tail++
  const cut = (/** @type {string} */ text) =>
    excerpt(text, Math.max(0, head - CONTEXT), text.length - Math.max(0, tail - CONTEXT))
  return { vue: cut(vue), corrected: cut(corrected) }
}

/**
 * @param {import('../run').Run} plain
 * @param {import('../run').Run} corrected
 */
function codeExcerpts(plain, corrected) {
  const codeOf = (/** @type {import('../run').Run} */ { functions }) =>
    functions.map(code => code.slice('with(this){return '.length, -1)).join('; ')
  return excerpts(codeOf(plain), codeOf(corrected))
}

module.exports = { codeExcerpts, excerpts }
