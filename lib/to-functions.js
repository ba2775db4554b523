'use strict'
// compileToFunctions and ssrCompileToFunctions.

const { generateCodeFrame } = require('./code-frame')
const { runCompiler } = require('./compile')
const { bareCopy } = require('./core/objects')
const { Flag } = require('./core/protocol')
const { isDevelopment, requireString } = require('./options')
const vueConsole = require('./vue-console')

/**
 * @typedef {import('./compilation').Compilation} Compilation
 * @typedef {import('./diagnostics').Ranged} Ranged
 * @typedef {(message: string, vm?: any) => void} Report
 * @typedef {{ render: Function, staticRenderFns: Function[] }} Functions
 */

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
 * @param {Compilation} job
 * @param {(message: string) => void} warn
 */
function reportErrors({ errors, source, wantsRanges }, warn) {
  const heading = 'Error compiling template:\n\n'
  if (wantsRanges) {
    for (const { msg, start, end } of /** @type {Ranged[]} */ (errors)) {
      warn(`${heading}${msg}\n\n${generateCodeFrame(source, start, end)}`)
    }
  } else if (errors.length) {
    warn(`${heading}${source}\n\n${errors.map(error => `- ${error}\n`).join('')}`)
  }
}

/**
 * @param {Compilation} job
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

/**
 * @param {number} flags
 * @param {{ warn: Report, tip: Report }} [reporter]
 */
function functionCompiler(flags, reporter = vueConsole) {
  /** @type {Array<Map<string, Functions>>} */
  const [plainCache, correctedCache] = [new Map(), new Map()]
  /**
   * @param {string} template
   * @param {object} [givenOptions]
   * @param {unknown} [vm] the instance that reports name
   */
  return function compileToFunctions(template, givenOptions, vm) {
    requireString(template, 'template')
    const options = bareCopy(givenOptions)
    const warn = options.warn || reporter.warn
    const reports = isDevelopment()
    // Under such a policy the reference finds fault with every expression.
    const checks = reports && !canMakeFunctions(warn) ? Flag.ENGINE_CHECKS_ALL : 0
    // As in the reference, no other option of its own is part of the key.
    const key = options.delimiters ? String(options.delimiters) + template : template
    const cache = options.corrections ? correctedCache : plainCache
    const cached = cache.get(key)
    if (cached) return cached

    const job = runCompiler(template, options, flags | checks)
    if (!job.isComplete) {
      warn(
        `Error compiling template:\n\n${
          job.wantsRanges ? /** @type {Ranged} */ (job.errors[0]).msg : job.errors[0]
        }`,
        vm
      )
    } else if (reports) {
      reportErrors(job, message => warn(message, vm))
      for (const tip of job.tips) reporter.tip(typeof tip === 'string' ? tip : tip.msg, vm)
    }
    /** @type {string[]} */
    const failures = []
    const functions = makeFunctions(job, failures)
    if (reports && failures.length && !job.errors.length)
      warn(`Failed to generate render function:\n\n${failures.join('\n')}`, vm)
    cache.set(key, functions)
    return functions
  }
}

module.exports = {
  functionCompiler,
  compileToFunctions: functionCompiler(0),
  ssrCompileToFunctions: functionCompiler(Flag.SSR)
}
