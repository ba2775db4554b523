'use strict'
// Places what a preprocessor has thrown in the file that holds its block.

const path = require('path')
const { LineEnd, Lines } = require('../../source/lines')

/**
 * Pug, Sass, Less and PostCSS all give a line and a column, under their own names for the file and the text.
 * @param {any} error
 * @param {import('../../source/origin').Origin} origin of the text that the tool got
 * @param {number} padding the blank lines above that text
 * @returns {{ msg: string, start: number, end: number }}
 */
function placeForeignError(error, origin, padding) {
  const { line, column, filename, file = filename, reason, msg, message = String(error) } = Object(error)
  const isHere = line > padding && (!file || path.resolve(file) === path.resolve(origin.file.name))
  if (!isHere) return { msg: message.split('\nRequire stack:')[0], ...origin.place({}) }
  const lines = new Lines(origin.text, LineEnd.LINE_FEED)
  const start = lines.offsetOf(line - 1 - padding, Math.max(0, (column || 1) - 1))
  return { msg: reason || msg || message, ...origin.place({ start }) }
}

module.exports = { placeForeignError }
