'use strict'
// Errors and tips as webpack shows them: file, line, column, text and a frame of the file.

const path = require('path')
const { frame } = require('../../source/frame')
const { printable } = require('../../source/printable')

/**
 * webpack would print our own call stack, which says nothing of the project.
 * @param {string} message
 */
function errorWithoutStack(message) {
  const error = Object.assign(new Error(message), { stack: '' })
  return /** @type {import('webpack').WebpackError} */ (error)
}

/**
 * @param {import('../../core/diagnostics').Diagnostic} diagnostic
 * @param {import('../../source/origin').Origin} origin
 * @param {string} root the folder that file names are relative to
 */
function describe(diagnostic, origin, root) {
  const ranged = typeof diagnostic === 'string' ? { msg: diagnostic } : diagnostic
  const range = origin.place(ranged)
  const { line, column } = origin.file.position(range.start)
  const heading = `${path.relative(root, origin.file.name)}:${line}:${column}: ${ranged.msg.trimEnd()}`
  return errorWithoutStack(`${printable(heading)}\n\n${frame(origin.file, range)}\n`)
}

module.exports = { describe, errorWithoutStack }
