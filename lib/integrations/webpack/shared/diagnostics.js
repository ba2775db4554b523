'use strict'
// Errors and tips as webpack shows them: file, line, column, text and a frame of the file.

const { diagnosticAt, formatDiagnostic } = require('../../../source/diagnostic')

/**
 * webpack would print our own call stack, which says nothing of the project.
 * @param {string} message
 */
function errorWithoutStack(message) {
  const error = Object.assign(new Error(message), { stack: '' })
  return /** @type {import('webpack').WebpackError} */ (error)
}

/**
 * @param {import('../../../core/diagnostics').Diagnostic} diagnostic
 * @param {import('../../../source/origin').Origin} origin
 * @param {string} root the folder that file names are relative to
 */
function describe(diagnostic, origin, root) {
  const found = origin.locate(diagnostic)
  return errorWithoutStack(formatDiagnostic(diagnosticAt(origin.file, found, found.msg), root))
}

module.exports = { describe, errorWithoutStack }
