'use strict'
// The transformer for Jest.

const { formatDiagnostic } = require('../../source/diagnostic')
const { through } = require('../../source/source-map')
const { addCounters } = require('./babel')
const { cacheKey } = require('./cache-key')
const { Call } = require('./call')
const { compile } = require('./compile')
const { planFor, transpile } = require('./scripts')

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
 * Babel is slow, so as a rule it gets the script alone. Counters need the whole module in one pass.
 * @param {Call} call
 * @param {string} source
 */
function transform(call, source) {
  let lang = 'js'
  const compiled = compile(call, source, {
    transpile: script => ((lang = script.lang), transpile(call, script, call.instruments)),
    sourceMap: true
  })
  if (compiled.errors.length) throw compileError(call, compiled.errors)
  /** @type {import('../../../types/component').Code} */
  let module = { code: compiled.code, map: compiled.map }
  if (call.isEsModule) {
    lang = compiled.lang
    module = through(
      module,
      transpile(call, { code: module.code, lang, filename: call.filename }, call.instruments)
    )
  }
  if (!call.instruments) return module
  const { needsBabel, extension } = planFor(call, lang)
  try {
    return addCounters(call, module, { filename: call.filename + extension, isBare: !needsBabel })
  } catch (error) {
    // A fault in the script is placed better when Babel gets the script alone.
    transform(new Call(call.filename, call.restWith({ instrument: false }), call.settings), source)
    throw error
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
