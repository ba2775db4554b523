'use strict'
// What both loaders do: compile a template, report on it, and make the module and its map.

const { Flag } = require('../../../core/protocol')
const { mapOntoFile } = require('../../../source/source-map')
const { compileTemplate } = require('../../../template/module')
const { describe } = require('./diagnostics')

const EXPORTS = '\nexport { render, staticRenderFns }'

/**
 * @typedef {import('../../../source/edits').Module} Module
 * @typedef {(module: Module) => Module} Lower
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
 * @returns {Module}
 */
function renderModule(context, { options, mayRunOnVue26, findOrigin, lower }) {
  const flags = Flag.NARROW_RANGES | (mayRunOnVue26 ? Flag.OWN_CREATE_ELEMENT : 0)
  const { code, map, errors, tips } = compileTemplate(options, flags)
  /** @type {Module} */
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

module.exports = { renderModule }
