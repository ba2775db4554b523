'use strict'
// Errors and tips as webpack shows them: file, line, column, text and a frame of the file.

const path = require('path')
const { generateCodeFrame } = require('../code-frame')

/** @typedef {import('./origin').Origin} Origin */

/**
 * @param {string} text
 * @param {import('./origin').Position[]} range
 */
function frameOf(text, range) {
  // generateCodeFrame counts every line end as one character.
  const lines = text.split(/\r?\n/)
  const [start, end] = range.map(({ line, column }) =>
    lines.slice(0, line).reduce((offset, { length }) => offset + length + 1, column)
  )
  return generateCodeFrame(lines.join('\n'), start, Math.max(end, start + 1))
}

/**
 * @param {import('../diagnostics').Diagnostic} diagnostic
 * @param {Origin} origin
 * @param {string} root the folder that file names are relative to
 */
function describe(diagnostic, origin, root) {
  const ranged = typeof diagnostic === 'string' ? { msg: diagnostic } : diagnostic
  // One without a range is about the whole template.
  const { msg, start = Math.max(0, origin.template.search(/\S/)), end = start } = ranged
  const range = [origin.placeOffset(start), origin.placeOffset(end)]
  const place = `${path.relative(root, origin.file)}:${range[0].line + 1}:${range[0].column + 1}`
  const error = new Error(`${place}: ${msg.trimEnd()}\n\n${frameOf(origin.text, range)}\n`)
  // webpack would print our own call stack, which says nothing of the template.
  return Object.assign(error, { stack: '' })
}

module.exports = { describe }
