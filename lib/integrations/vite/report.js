'use strict'
// Hands a result to Vite: its files to watch, its tips, its errors and its code.

const { tipsToShow } = require('../../component/tips')
const { formatDiagnostic } = require('../../source/diagnostic')

/**
 * @typedef {import('../../../types/component').Diagnostic} Diagnostic
 * @typedef {import('./vite').Context} Context
 */

const NAME = 'vite:vue2'

/** @param {Diagnostic} diagnostic */
const logOf = ({ msg, filename, line, column, frame }) => ({
  plugin: NAME,
  message: msg,
  id: filename,
  loc: { file: filename, line, column },
  frame,
  // With this the dev server takes the place as final, and does not move it through the module's maps.
  pluginCode: 'VUE_COMPILER'
})

/**
 * Vite shows one error, so the message holds any others.
 * @param {Context} context
 * @param {Diagnostic[]} errors
 */
function fail(context, [first, ...others]) {
  const message = [first.msg, ...others.map(error => formatDiagnostic(error))].join('\n\n')
  return context.error(Object.assign(new Error(), logOf(first), { message, stack: '' }))
}

/**
 * @param {Context} context
 * @param {import('./project').Project} project
 * @param {import('../../../types/component').BlockResult} result
 */
function report(context, project, { dependencies, tips, errors }) {
  for (const file of dependencies) context.addWatchFile(file)
  for (const tip of tipsToShow(tips, project.config.isProduction, project)) context.warn(logOf(tip))
  if (errors.length) fail(context, errors)
}

/**
 * A missing map would tell Vite that the code has not moved.
 * @param {import('../../../types/component').Code} module
 * @returns {{ code: string, map: any }}
 */
const moduleOf = ({ code, map }) => ({ code, map: map || { mappings: '' } })

module.exports = { NAME, fail, moduleOf, report }
