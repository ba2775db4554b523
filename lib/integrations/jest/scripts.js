'use strict'
// The way of a script through the project's transpilers: first that of its language, then Babel.

const { through } = require('../../source/source-map')
const { runBabel } = require('./babel')
const { customTransformer } = require('./custom')
const { readAnswer } = require('./transformer-answer')
const { runTypeScript, typeScriptOf } = require('./typescript')

/**
 * @typedef {import('./call').Call} Call
 * @typedef {{ code: string, lang: string, filename: string }} Script
 * @typedef {{ code: string, map?: any }} Made
 *
 * @typedef {object} Step
 * @property {(script: Script) => Made} run
 * @property {(script: Script) => unknown} key what else its output depends on
 */

const TYPESCRIPT = /^(tsx?|typescript)$/

/**
 * @param {Call} call
 * @param {any} transformer
 * @returns {Step}
 */
const customStep = (call, transformer) => ({
  run: ({ code, filename }) =>
    readAnswer(transformer.process(code, filename, ...call.restWith({ instrument: false }))),
  key: ({ code, filename }) =>
    transformer.getCacheKey && transformer.getCacheKey(code, filename, ...call.rest)
})

/**
 * @param {Call} call
 * @returns {Step}
 */
const typeScriptStep = call => ({
  run: script => runTypeScript(call, script),
  key() {
    const { ts, compilerOptions } = typeScriptOf(call)
    return [ts.version, compilerOptions]
  }
})

/**
 * @param {Call} call
 * @returns {Step}
 */
const coffeeStep = call => ({
  run({ code, filename }) {
    try {
      const { js, v3SourceMap } = call
        .load('coffeescript')
        .compile(code, { filename, bare: true, sourceMap: true })
      return readAnswer({ code: js, map: v3SourceMap })
    } catch (/** @type {any} */ error) {
      const { location } = error
      throw Object.assign(
        error,
        location && { loc: { line: location.first_line + 1, column: location.first_column } }
      )
    }
  },
  key: () => call.load('coffeescript').VERSION
})

/**
 * @param {Call} call
 * @param {string} lang
 * @returns {{ steps: Step[], needsBabel: boolean, extension: string }} `extension` tells Babel of types that are left
 */
function planFor(call, lang) {
  const own = customTransformer(call, lang)
  if (own) return { steps: [customStep(call, own)], needsBabel: false, extension: '' }
  if (/^coffee(script)?$/.test(lang)) return { steps: [coffeeStep(call)], needsBabel: true, extension: '' }
  if (!TYPESCRIPT.test(lang)) return { steps: [], needsBabel: true, extension: '' }
  if (!call.find('typescript'))
    return { steps: [], needsBabel: true, extension: lang === 'tsx' ? '.tsx' : '.ts' }
  const rest = planFor(call, 'js')
  return { ...rest, steps: [typeScriptStep(call), ...rest.steps] }
}

/**
 * @param {Call} call
 * @param {Script} script
 * @param {boolean} stopsBeforeBabel
 * @returns {Made}
 */
function transpile(call, script, stopsBeforeBabel) {
  const { steps, needsBabel, extension } = planFor(call, script.lang)
  const runs = steps.map(step => step.run)
  if (needsBabel && !stopsBeforeBabel)
    runs.push(({ code }) => runBabel(call, code, script.filename + extension))
  return runs.reduce(
    (/** @type {Made} */ before, run) => {
      const made = run({ ...script, code: before.code })
      return before.map ? through(before, made) : made
    },
    { code: script.code }
  )
}

/**
 * Whether counters can go in before TypeScript, which adds statements and branches of its own. Before 4.6 it
 * takes `super()` to be a constructor's first statement.
 * @param {Call} call
 * @param {string} lang
 */
function countsBeforeTypeScript(call, lang) {
  if (!TYPESCRIPT.test(lang) || customTransformer(call, lang) || !call.find('typescript')) return false
  const [major, minor] = call.load('typescript').version.split('.').map(Number)
  return major > 4 || (major === 4 && minor >= 6)
}

module.exports = { countsBeforeTypeScript, planFor, transpile }
