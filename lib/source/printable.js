'use strict'
// A user's text on its way to a terminal.

// Controls other than tab and line feed, and the marks that reorder a line.
const UNSAFE = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/u

/**
 * Keeps text from acting on the terminal.
 * @param {string} text
 */
const printable = text => text.replace(/\r\n/g, '\n').replace(UNSAFE, '\ufffd')

/**
 * The number of cells that printable text takes.
 * @param {string} text
 */
function widthOf(text) {
  if (!/[^ -~]/.test(text)) return text.length
  let width = 0
  for (const character of text.replace(/\p{Mn}/gu, '')) width += WIDE.test(character) ? 2 : 1
  return width
}

/**
 * Like `slice`, but a cut through a surrogate pair moves to before the pair.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function sliceWhole(text, start, end) {
  const cutAt = (/** @type {number} */ at) => (Number(text.codePointAt(at - 1)) > 0xffff ? at - 1 : at)
  return text.slice(cutAt(start), cutAt(end))
}

module.exports = { printable, sliceWhole, widthOf }
