'use strict'
// compileScript: the script that a component runs, and the names that its template may use.

const { lazyProperty } = require('../core/lazy')
const { bareCopy } = require('../core/objects')
const { Flag } = require('../core/protocol')
const { blockFault } = require('./script/blocks')
const { isReadable } = require('./script/dialect')
const { ScriptError } = require('./script/error')
const { warnOfImport } = require('./script/macro-imports')
const { runOnScripts } = require('./script/run')
const { withScriptAst, withScriptSetupAst } = require('./script/syntax-tree')

/** @typedef {import('../core/objects').Dictionary} Dictionary */

const withMapOfBlock = lazyProperty('map', (/** @type {Dictionary} */ block) => block.map)

/**
 * @param {Dictionary} block
 * @returns {Dictionary} without its map, which reading would make
 */
function copyOf(block) {
  /** @type {Dictionary} */
  const copy = {}
  for (const key of Object.keys(block)) if (key !== 'map') copy[key] = block[key]
  return copy
}

/**
 * @param {Dictionary} result
 * @param {Dictionary} descriptor
 * @param {Dictionary} options
 */
function addSyntaxTrees(result, { script, scriptSetup, filename }, { babelParserPlugins: plugins }) {
  const { lang } = result
  if (script) withScriptAst(result, { code: script.content, lang, filename, plugins })
  if (scriptSetup) withScriptSetupAst(result, { code: scriptSetup.content, lang, filename, plugins })
}

/**
 * @param {any} descriptor
 * @param {object} [givenOptions]
 * @returns {any}
 */
function compileScript(descriptor, givenOptions) {
  const fault = blockFault(descriptor)
  if (fault) throw new ScriptError(fault, descriptor)
  const { script, scriptSetup, cssVars = [] } = descriptor
  const block = scriptSetup || script
  if (!isReadable(block.lang)) return block
  const options = bareCopy(givenOptions)
  const keepsMap = !scriptSetup && !options.genDefaultAs && cssVars.length === 0 && 'map' in script
  const wantsMap = options.sourceMap !== false && !keepsMap
  const { job, isComplete, map } = runOnScripts(descriptor, options, wantsMap ? Flag.SOURCE_MAP : 0)
  if (job.fault && (scriptSetup || !isComplete)) throw new ScriptError(job.fault, descriptor, job)
  job.importedMacros.forEach(warnOfImport)

  const result = copyOf(block)
  if (job.code) result.content = job.code
  if (keepsMap) withMapOfBlock(result, script)
  else result.map = map
  if (job.bindings) result.bindings = job.bindings
  if (scriptSetup) result.imports = job.imports || Object.create(null)
  if (options.genDefaultAs) result.moduleNames = job.names
  if (job.fault) result.fault = job.fault
  result.tips = job.tips
  result.dependencies = job.dependencies
  result.missingDependencies = job.missingDependencies
  addSyntaxTrees(result, descriptor, options)
  return result
}

module.exports = { compileScript }
