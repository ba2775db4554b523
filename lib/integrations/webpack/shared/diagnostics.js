'use strict'
// Errors and tips as webpack shows them: file, line, column, text and a frame of the file.

const { tipsToShow } = require('../../../component/tips')
const { diagnosticAt, formatDiagnostic } = require('../../../source/diagnostic')

/**
 * @typedef {import('../../../../types/component').Diagnostic} Diagnostic
 * @typedef {import('webpack').LoaderContext<any>} Context
 */

/**
 * webpack would print our own call stack, which says nothing of the project.
 * @param {string} message
 */
function errorWithoutStack(message) {
  const error = Object.assign(new Error(message), { stack: '' })
  return /** @type {import('webpack').WebpackError} */ (error)
}

/**
 * @param {import('../../../source/origin').Origin} origin
 * @param {import('../../../core/diagnostics').Diagnostic} diagnostic
 */
function placeIn(origin, diagnostic) {
  const found = origin.locate(diagnostic)
  return diagnosticAt(origin.file, found, found.msg)
}

/**
 * @param {Context} context
 * @param {{ errors?: Diagnostic[], tips: Diagnostic[] }} found
 * @param {{ root?: string, isProduction?: boolean }} [build]
 */
function emitDiagnostics(context, { errors = [], tips }, { root = context.rootContext, isProduction } = {}) {
  const describe = (/** @type {Diagnostic} */ diagnostic) =>
    errorWithoutStack(formatDiagnostic(diagnostic, root))
  // In a thread, a loader has no compilation that outlasts its module.
  const run = context._compilation || context
  for (const tip of tipsToShow(tips, isProduction || context.mode === 'production', run))
    context.emitWarning(describe(tip))
  for (const error of errors) context.emitError(describe(error))
}

module.exports = { emitDiagnostics, errorWithoutStack, placeIn }
