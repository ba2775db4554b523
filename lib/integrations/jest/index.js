'use strict'
// The transformer for Jest.

const { tipsToShow } = require('../../component/tips')
const { formatDiagnostic } = require('../../source/diagnostic')
const { through } = require('../../source/source-map')
const { addCounters } = require('./babel')
const { cacheKey } = require('./cache-key')
const { Call } = require('./call')
const { compile } = require('./compile')
const { countsBeforeTypeScript, planFor, transpile } = require('./scripts')
const { readAnswer } = require('./transformer-answer')

/**
 * @typedef {import('../../../types/component').Code} Code
 * @typedef {import('./scripts').Script} Script
 */

/**
 * Jest prints the stack, which would only hide the frame. To a SyntaxError it would add a page of wrong advice.
 * @param {Call} call
 * @param {import('../../../types/component').Diagnostic[]} errors
 */
function compileError(call, errors) {
  const error = new Error(errors.map(found => formatDiagnostic(found, call.config.rootDir)).join('\n'))
  return Object.assign(error, { stack: `${error.name}: ${error.message}` })
}

/**
 * A transformer runs outside the sandbox, so a test that watches its console sees none.
 * @param {Call} call
 * @param {import('../../../types/component').Diagnostic[]} tips
 */
function showTips({ config, settings }, tips) {
  for (const tip of tipsToShow(tips, Object(settings.compilerOptions).isProd, config))
    console.warn(formatDiagnostic(tip, config.rootDir))
}

/**
 * @param {Call} call
 * @param {string} source
 * @param {(script: Script) => Code} transpileScript
 * @returns {Code & { lang: string }} `lang` is the script's
 */
function moduleOf(call, source, transpileScript) {
  let lang = 'js'
  const compiled = compile(call, source, {
    transpile: script => ((lang = script.lang), transpileScript(script)),
    sourceMap: true
  })
  showTips(call, compiled.tips)
  if (compiled.errors.length) throw compileError(call, compiled.errors)
  const module = { code: compiled.code, map: compiled.map }
  if (!call.isEsModule) return { ...module, lang }
  const script = { code: module.code, lang: compiled.lang, filename: call.filename }
  return { ...through(module, transpileScript(script)), lang: compiled.lang }
}

/**
 * Counters need the whole module in one pass, and the script as near as can be to how it is written.
 * @param {Call} call
 * @param {string} source
 * @param {boolean} mayKeepTypes
 */
function withCounters(call, source, mayKeepTypes) {
  const { filename } = call
  const keepsTypes = (/** @type {string} */ lang) => mayKeepTypes && countsBeforeTypeScript(call, lang)
  const module = moduleOf(call, source, script =>
    keepsTypes(script.lang) ? script : transpile(call, script, true)
  )
  const { lang } = module
  if (!keepsTypes(lang)) {
    const { needsBabel, extension } = planFor(call, lang)
    return addCounters(call, module, { filename: filename + extension, isBare: !needsBabel })
  }
  const counted = readAnswer(addCounters(call, module, { filename, isBare: true, typed: lang }))
  return through(
    /** @type {Code} */ (counted),
    transpile(call, { code: counted.code, lang, filename }, false)
  )
}

/**
 * Babel is slow, so as a rule it gets the script alone.
 * @param {Call} call
 * @param {string} source
 * @returns {Code}
 */
function transform(call, source) {
  const plainly = () => moduleOf(call, source, script => transpile(call, script, false))
  if (!call.instruments) {
    const { code, map } = plainly()
    return { code, map }
  }
  try {
    return withCounters(call, source, true)
  } catch {
    // A fault in the script is placed better when its transpiler gets it alone. If it has none, Babel may be
    // too old for its types.
    plainly()
    return withCounters(call, source, false)
  }
}

/**
 * @param {import('../../../types/jest').Options} [options]
 * @returns {import('../../../types/jest').Transformer}
 */
const createTransformer = options => ({
  canInstrument: true,
  getCacheKey: (source, filename, ...rest) => cacheKey(new Call(filename, rest, options), source),
  process: (source, filename, ...rest) => transform(new Call(filename, rest, options), source)
})

module.exports = { createTransformer }
