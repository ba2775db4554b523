'use strict'
// Places what a preprocessor has thrown in the file that holds its block.

const path = require('path')
const { diagnosticAt } = require('../../source/diagnostic')
const { LineEnd, Lines } = require('../../source/lines')

/**
 * Pug, Sass, Less and PostCSS all give a line and a column, under their own names for the file and the text.
 * @param {any} error
 * @param {import('../../source/origin').Origin} origin of the text that the tool got
 * @param {number} padding the blank lines above that text
 */
function placeForeignError(error, origin, padding) {
  const { line, column = 1, file = error.filename, reason, msg, message = String(error) } = error
  const isHere = line > padding && (!file || path.resolve(file) === path.resolve(origin.file.name))
  if (!isHere) return diagnosticAt(origin.file, origin.place({}), message)
  const start = new Lines(origin.text, LineEnd.LINE_FEED).offsetOf(
    line - 1 - padding,
    Math.max(0, column - 1)
  )
  return diagnosticAt(origin.file, origin.place({ start }), reason || msg || message)
}

module.exports = { placeForeignError }
