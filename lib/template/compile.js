'use strict'
// compile and ssrCompile.

const { Compilation } = require('./compilation')
const { bareCopy } = require('../core/objects')
const { Flag } = require('../core/protocol')
const { resultWithAst } = require('./lazy-ast')
const { planFor, requireString } = require('./options')

/**
 * @param {unknown} template
 * @param {unknown} options
 * @param {number} flags
 */
function runCompiler(template, options, flags) {
  requireString(template, 'template')
  return new Compilation(template, planFor(bareCopy(options), flags)).compile()
}

/** @param {Compilation} job */
function resultOf(job) {
  const result = resultWithAst(job)
  result.render = job.code
  result.staticRenderFns = job.staticRenderFns
  result.errors = job.errors
  result.tips = job.tips
  return result
}

/**
 * @param {string} template
 * @param {object} [options]
 */
function compile(template, options) {
  return resultOf(runCompiler(template, options, 0))
}

/**
 * @param {string} template
 * @param {object} [options]
 */
function ssrCompile(template, options) {
  return resultOf(runCompiler(template, options, Flag.SSR))
}

module.exports = { compile, ssrCompile, runCompiler }
