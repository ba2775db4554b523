'use strict'
// compileTemplate with a `compiler` that is not this one: it writes the render code, and the core makes the module.

const { Compilation } = require('../compilation')
const { bareCopy } = require('../../core/objects')
const { BuiltIn, Command, Flag, Setting } = require('../../core/protocol')
const { planFor } = require('../options')
const { applyBuiltIn } = require('../hooks/base-options')
const { restoreRanges, withPlainLineEnds } = require('./line-ends')

/** @typedef {import('../../core/objects').Dictionary} Dictionary */

/**
 * @param {number} flags
 * @param {import('../../core/session').Settings} settings
 */
const assetModule = (flags, settings) => ({
  postTransformNode(/** @type {Dictionary} */ element) {
    if (element.attrs) applyBuiltIn(BuiltIn.ASSET_URLS, element, { flags, settings })
  }
})

/**
 * Foreign code does not say where it came from, so the core reads the template to place its syntax errors.
 * One that the core does not meet there is the other compiler's own, and gets the whole template.
 * @param {any[]} errors
 * @param {string} source
 * @param {Dictionary} options
 * @param {number} flags
 */
function placed(errors, source, { delimiters }, flags) {
  const plan = { ...planFor(bareCopy({ delimiters }), 0), flags: Flag.MODULE | (flags & Flag.TYPESCRIPT) }
  const found = new Compilation(source, plan).compile().errors
  return found.length ? found : errors.map(error => Object.assign(error, { start: 0, end: source.length }))
}

/**
 * @param {Dictionary} compiler
 * @param {string} source
 * @param {Dictionary} options a bare copy of the compiler's options
 * @param {number} flags
 * @param {import('../../core/session').Settings} assetSettings
 * @param {import('../../core/session').Settings} extraSettings
 */
function compileWith(compiler, source, options, flags, assetSettings, extraSettings) {
  const finalOptions = { ...options }
  if (flags & Flag.ASSET_URLS)
    finalOptions.modules = [assetModule(flags, assetSettings)].concat(options.modules || [])
  const method = flags & Flag.SSR && compiler.ssrCompile ? 'ssrCompile' : 'compile'
  const plain = withPlainLineEnds(source)
  const { ast, render, staticRenderFns, errors, tips } = compiler[method](plain, finalOptions)

  const job = new Compilation('', planFor(bareCopy({ bindings: options.bindings }), flags))
  job.root = ast
  job.errors = [...(errors || [])]
  job.tips = [...(tips || [])]
  if (plain !== source) restoreRanges(job.errors.concat(job.tips), source)
  if (job.errors.length) return job

  const functions = [render, ...staticRenderFns].flatMap(code => [Setting.FOREIGN_CODE, String(code)])
  const isComplete = job.run(Command.WRAP_FOREIGN_CODE, job.plan.settings.concat(extraSettings, functions))
  if (isComplete && job.errors.length) job.errors = placed(job.errors, source, options, flags)
  return job
}

module.exports = { compileWith }
