'use strict'
// What both loaders do: compile a template, report on it, and make the module and its map.

const { mapOntoFile } = require('../../../source/source-map')
const { compileTemplate } = require('../../../template/compile-template')
const { emitDiagnostics, placeIn } = require('./diagnostics')

const EXPORTS = '\nexport { render, staticRenderFns }'

/**
 * @typedef {import('../../../source/edits').Code} Code
 * @typedef {(module: Code) => Code} Lower
 *
 * @typedef {object} Job
 * @property {{ isProduction: boolean }} options of compileTemplate
 * @property {boolean} mayRunOnVue26 there, functional static trees have to find their own createElement
 * @property {() => import('../../../source/origin').Origin} findOrigin called only for a map or a diagnostic
 * @property {Lower} [lower]
 */

/**
 * @param {import('webpack').LoaderContext<any>} context
 * @param {Job} job
 * @returns {Code}
 */
function compileToModule(context, { options, mayRunOnVue26, findOrigin, lower }) {
  const { code, map, errors, tips } = compileTemplate(options, { mayRunOnVue26 })
  /** @type {Code} */
  let module = { code }
  if (map || errors.length || tips.length) {
    const origin = findOrigin()
    const place = (/** @type {import('../../../core/diagnostics').Diagnostic} */ found) =>
      placeIn(origin, found)
    emitDiagnostics(context, { errors: errors.map(place), tips: tips.map(place) }, options)
    if (map) module.map = mapOntoFile(map.mappings, origin)
  }
  if (lower) module = lower(module)
  module.code += EXPORTS
  return module
}

module.exports = { compileToModule }
