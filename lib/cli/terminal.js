'use strict'
// Text on its way to a terminal.

const COLOURS = { red: 31, green: 32, yellow: 33, cyan: 36, bold: 1, dim: 2 }

// Controls other than tab and line feed, and the marks that reorder a line.
const UNSAFE = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/u

/** @typedef {(colour: keyof typeof COLOURS, text: string) => string} Paint */

/**
 * Keeps a user's text from acting on the terminal.
 * @param {string} text
 */
const printable = text => text.replaceAll('\r\n', '\n').replace(UNSAFE, '\ufffd')

/**
 * The number of cells that printable text takes.
 * @param {string} text
 */
function widthOf(text) {
  let width = 0
  for (const character of text.replace(/\p{Mn}/gu, '')) width += WIDE.test(character) ? 2 : 1
  return width
}

/**
 * @param {NodeJS.WriteStream} stream
 * @returns {Paint}
 */
function paintFor(stream) {
  const hasColours = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
  return (colour, text) => (hasColours ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text)
}

module.exports = { paintFor, printable, widthOf }
