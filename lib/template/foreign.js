'use strict'
// compileTemplate with a `compiler` that is not this one: it writes the render code, and the core makes the module.

const { Compilation } = require('../compilation')
const { bareCopy } = require('../core/objects')
const { BuiltIn, Command, Flag, Setting } = require('../core/protocol')
const { planFor } = require('../options')
const { applyBuiltIn } = require('../tree/base-options')

/** @typedef {import('../core/objects').Dictionary} Dictionary */

/**
 * @param {Dictionary} compiler
 * @param {string} source
 * @param {Dictionary} options a bare copy of the compiler's options
 * @param {number} flags
 * @param {import('../core/session').Settings} assetSettings
 */
function compileWith(compiler, source, options, flags, assetSettings) {
  const finalOptions = { ...options }
  if (flags & Flag.ASSET_URLS) {
    const postTransformNode = (/** @type {Dictionary} */ element) =>
      void (element.attrs && applyBuiltIn(BuiltIn.ASSET_URLS, element, { flags, settings: assetSettings }))
    finalOptions.modules = [{ postTransformNode }].concat(options.modules || [])
  }
  const method = flags & Flag.SSR && compiler.ssrCompile ? 'ssrCompile' : 'compile'
  const { ast, render, staticRenderFns, errors = [], tips = [] } = compiler[method](source, finalOptions)

  const job = new Compilation('', planFor(bareCopy({ bindings: options.bindings }), flags))
  const functions = [render, ...staticRenderFns].flatMap(code => [Setting.FOREIGN_CODE, String(code)])
  if (!errors.length) job.run(Command.WRAP_FOREIGN_CODE, job.plan.settings.concat(functions))
  job.root = ast
  job.errors = errors.concat(job.errors)
  job.tips = tips
  return job
}

module.exports = { compileWith }
