'use strict'
// What both loaders do: compile a template, report on it, and make the module and its map.

const { mapOntoFile } = require('../../../source/source-map')
const { compileTemplate } = require('../../../template/compile-template')
const { describe } = require('./diagnostics')

const EXPORTS = '\nexport { render, staticRenderFns }'

/**
 * @typedef {import('../../../source/edits').Code} Code
 * @typedef {(module: Code) => Code} Lower
 *
 * @typedef {object} Job
 * @property {object} options of compileTemplate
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
    for (const tip of tips) context.emitWarning(describe(tip, origin, context.rootContext))
    for (const error of errors) context.emitError(describe(error, origin, context.rootContext))
    if (map) module.map = mapOntoFile(map.mappings, origin)
  }
  if (lower) module = lower(module)
  module.code += EXPORTS
  return module
}

module.exports = { compileToModule }
