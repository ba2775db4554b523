'use strict'
// compileToFunctions and ssrCompileToFunctions.

const { generateCodeFrame } = require('./code-frame')
const { runCompilation } = require('../template/compilation')
const { bareCopy } = require('../core/objects')
const { Flag, Limit } = require('../core/protocol')
const { isUnset } = require('../core/reading')
const { isDevelopment, planFor, requireString } = require('../template/options')
const vueConsole = require('../core/vue/console')
const { targetOf } = require('../core/vue/version')

/**
 * @typedef {import('../core/diagnostics').Ranged} Ranged
 * @typedef {(message: string, vm?: any) => void} Report
 * @typedef {{ render: Function, staticRenderFns: Function[] }} Functions
 *
 * @typedef {object} Host the Vue that the functions are for
 * @property {Report} warn
 * @property {Report} tip
 * @property {() => boolean} isDevelopment
 * @property {string} [version] by default that of the installed Vue
 */

const HEADING = 'Error compiling template:\n\n'
const POLICY_REPORT =
  'It seems you are using the standalone build of Vue.js in an environment with Content Security Policy ' +
  'that prohibits unsafe-eval. The template compiler cannot work in this environment. Consider relaxing ' +
  'the policy to allow unsafe-eval or pre-compiling your templates into render functions.'

/** @param {Report} warn */
function canMakeFunctions(warn) {
  try {
    new Function('return 1')
    return true
  } catch (error) {
    if (/unsafe-eval|CSP/.test(String(error))) warn(POLICY_REPORT)
    return false
  }
}

/**
 * @param {import('../template/compilation').Compilation} job
 * @param {(message: string) => void} warn
 */
function reportErrors({ errors, source, wantsRanges }, warn) {
  if (wantsRanges) {
    for (const { msg, start, end } of /** @type {Ranged[]} */ (errors)) {
      warn(`${HEADING}${msg}\n\n${generateCodeFrame(source, start, end)}`)
    }
  } else if (errors.length) {
    warn(`${HEADING}${source}\n\n${errors.map(error => `- ${error}\n`).join('')}`)
  }
}

/**
 * @param {import('../template/compilation').Compilation} job
 * @param {string[]} failures gets a report for each function that cannot be made
 * @returns {Functions}
 */
function makeFunctions(job, failures) {
  const [render, ...staticRenderFns] = [String(job.code), ...job.staticRenderFns].map(code => {
    try {
      return new Function(code)
    } catch (error) {
      failures.push(`${error} in\n\n${code}\n`)
      return () => {}
    }
  })
  return { render, staticRenderFns }
}

/** @param {import('../core/diagnostics').Diagnostic} diagnostic */
const textOf = diagnostic => (typeof diagnostic === 'string' ? diagnostic : diagnostic.msg)

/**
 * Makes the functions of a finished job, and reports what is wrong with it.
 * @param {import('../template/compilation').Compilation} job
 * @param {(message: string) => void} warn
 * @param {(message: string) => void} tip
 */
function functionsOf(job, warn, tip) {
  const reports = (job.flags & Flag.DEVELOPMENT) !== 0
  if (!job.isComplete) {
    warn(HEADING + textOf(job.errors[0]))
  } else if (reports) {
    reportErrors(job, warn)
    for (const diagnostic of job.tips) tip(textOf(diagnostic))
  }
  /** @type {string[]} */
  const failures = []
  const functions = makeFunctions(job, failures)
  if (reports && failures.length && !job.errors.length)
    warn(`Failed to generate render function:\n\n${failures.join('\n')}`)
  return functions
}

/**
 * @param {number} flags
 * @param {Host} [host]
 */
function functionCompiler(flags, host = { warn: vueConsole.warn, tip: vueConsole.tip, isDevelopment }) {
  /** @type {Array<Map<string, Functions>>} for each release of Vue, and each value of `corrections` */
  const caches = Array.from({ length: 3 * (Limit.VUE_PATCH + 1) }, () => new Map())
  /**
   * @param {string} template
   * @param {object} [givenOptions]
   * @param {unknown} [vm] the instance that reports name
   */
  return function compileToFunctions(template, givenOptions, vm) {
    requireString(template, 'template')
    const options = bareCopy(givenOptions)
    const warn = options.warn || host.warn
    const development = host.isDevelopment()
    // Under such a policy the reference finds fault with every expression.
    const checks = development && !canMakeFunctions(warn) ? Flag.ENGINE_CHECKS_ALL : 0
    // As in the reference, no other option of its own is part of the key.
    const key = options.delimiters ? String(options.delimiters) + template : template
    if (!options.vueVersion) options.vueVersion = host.version
    const reading = isUnset(options.corrections) ? 2 : Number(Boolean(options.corrections))
    const cache = caches[3 * targetOf(options.vueVersion).patch + reading]
    const cached = cache.get(key)
    if (cached) return cached

    const job = runCompilation(template, planFor(options, flags | checks, development), host.warn)
    const functions = functionsOf(
      job,
      message => warn(message, vm),
      message => host.tip(message, vm)
    )
    cache.set(key, functions)
    return functions
  }
}

module.exports = {
  functionCompiler,
  compileToFunctions: functionCompiler(0),
  ssrCompileToFunctions: functionCompiler(Flag.SSR)
}
