'use strict'
// Takes the types out of a script, with the project's TypeScript and its tsconfig.json.

const path = require('path')
const { readAnswer } = require('./transformer-answer')

/** @typedef {import('./call').Call} Call */

const OWN_MAP = {
  sourceMap: true,
  inlineSourceMap: false,
  inlineSources: false,
  sourceRoot: undefined,
  mapRoot: undefined
}
const WITHOUT_A_FILE = {
  compilerOptions: { target: 'es2019', experimentalDecorators: true, esModuleInterop: true }
}

/**
 * vue-jest 4 reads the settings of ts-jest.
 * @param {Call} call
 * @returns {string | boolean | object | undefined}
 */
function settingOf({ settings, config }) {
  const { tsConfig: older, tsconfig: ofTsJest = older } = (config.globals || {})['ts-jest'] || {}
  const { tsConfigFile = typeof ofTsJest === 'object' ? { compilerOptions: ofTsJest } : ofTsJest } = settings
  return settings.tsConfig === undefined ? tsConfigFile : settings.tsConfig
}

/**
 * @param {Call} call
 * @param {any} ts
 * @param {ReturnType<typeof settingOf>} setting
 */
function readOptions(call, ts, setting) {
  // The list of the project's files is of no use here, and slow to make.
  const host = { ...ts.sys, readDirectory: () => [] }
  const { rootDir } = call.config
  if (typeof setting === 'object') return ts.parseJsonConfigFileContent(setting, host, rootDir).options
  const given = typeof setting === 'string' ? call.pathOf(setting) : rootDir
  const file = ts.sys.directoryExists(given) ? ts.findConfigFile(given, ts.sys.fileExists) : given
  if (setting === false || !file) return readOptions(call, ts, WITHOUT_A_FILE)
  const { config, error } = ts.readConfigFile(file, ts.sys.readFile)
  if (error) throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`)
  return ts.parseJsonConfigFileContent(config, host, path.dirname(file), undefined, file).options
}

/**
 * @param {Call} call
 * @returns {{ ts: any, compilerOptions: object }}
 */
function typeScriptOf(call) {
  const ts = call.load('typescript')
  const setting = settingOf(call)
  const read = call.once(['tsconfig', setting], () => readOptions(call, ts, setting))
  const module = call.isEsModule ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS
  return { ts, compilerOptions: { ...read, ...OWN_MAP, module } }
}

/**
 * @param {Call} call
 * @param {{ code: string, lang: string, filename: string }} script
 */
function runTypeScript(call, { code, lang, filename }) {
  const { ts, compilerOptions } = typeScriptOf(call)
  const fileName = `${filename}.${lang === 'tsx' ? 'tsx' : 'ts'}`
  const result = ts.transpileModule(code, { compilerOptions, fileName, reportDiagnostics: true })
  const fault = result.diagnostics.find((/** @type {any} */ { file }) => file)
  if (!fault) return readAnswer({ code: result.outputText, map: result.sourceMapText })
  const { line, character: column } = fault.file.getLineAndCharacterOfPosition(fault.start)
  const error = new SyntaxError(ts.flattenDiagnosticMessageText(fault.messageText, '\n'))
  throw Object.assign(error, { loc: { line: line + 1, column } })
}

module.exports = { runTypeScript, typeScriptOf }
