'use strict'
// compile and ssrCompile.

const { onFirstUse } = require('../core/lazy')

// A test runner loads this package for each file, and most of them compile nothing.
const steps = onFirstUse(() => ({
  ...require('./compilation'),
  ...require('./options'),
  ...require('../core/objects'),
  Flag: require('../core/protocol').Flag
}))

/**
 * @param {string} template
 * @param {unknown} options
 * @param {number} flags
 */
function runCompiler(template, options, flags) {
  const { runCompilation, bareCopy, planFor } = steps()
  /** @type {(value: unknown, what: string) => void} */
  const requireString = steps().requireString
  requireString(template, 'template')
  return runCompilation(template, planFor(bareCopy(options), flags))
}

/** @param {import('./compilation').Compilation} job */
function resultOf(job) {
  const result = steps().resultWithAst(job)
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
  return resultOf(runCompiler(template, options, steps().Flag.SSR))
}

module.exports = { compile, ssrCompile, runCompiler }
