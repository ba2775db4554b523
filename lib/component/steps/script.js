'use strict'
// The script step of a component.

const { traitsOf } = require('../../core/languages')
const { Fact, Flag } = require('../../core/protocol')
const { diagnosticAt } = require('../../source/diagnostic')
const { movedDown } = require('../../source/join')
const { Origin } = require('../../source/origin')
const { SourceFile } = require('../../source/source-file')
const { through } = require('../../source/source-map')
const { blockAsWritten } = require('../blocks/as-written')
const { tagOf } = require('../blocks/split')
const { withSetupMapped } = require('../coverage/setup')
const { blockFault } = require('../script/blocks')
const { warnOfImport } = require('../script/macro-imports')
const { runOnScripts } = require('../script/run')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../source/edits').Code} Code
 *
 * @typedef {object} Script
 * @property {string} code of a plain script in the component's job, empty
 * @property {Code['map']} map
 * @property {boolean} isInJob whether the component's job holds its code and map
 * @property {number} padding the blank lines that would keep it on its lines of the file
 * @property {string} lang
 * @property {object | undefined} bindings
 * @property {string[]} topNames those that its top level declares
 * @property {number} facts a set of Fact
 * @property {import('../../../types/component').Diagnostic[]} tips for the module that holds the script to report
 * @property {import('../../../types/component').Diagnostic | undefined} error the code is then a stand-in
 * @property {import('../../../types/component').Diagnostic | undefined} fault why we cannot read it; a transpiler may
 */

/**
 * @param {string} code
 * @param {string} lang
 * @returns {Script}
 */
const unreadScript = (code, lang) => ({
  code,
  map: undefined,
  isInJob: false,
  padding: 0,
  lang,
  bindings: undefined,
  topNames: [],
  facts: 0,
  tips: [],
  error: undefined,
  fault: undefined
})

/**
 * @param {SourceFile} file
 * @param {import('../script/job').Fault} fault
 * @param {string} lang
 * @param {string} [defaultName]
 */
function standIn(file, fault, lang, defaultName) {
  const script = unreadScript(defaultName ? `var ${defaultName} = {}` : 'export default {}', lang)
  script.error = diagnosticAt(file, fault, fault.msg)
  script.facts = Fact.IS_STATELESS
  return script
}

/**
 * As those of compileScript.
 * @param {Component} component
 * @param {string} [defaultName]
 */
function scriptOptions({ id, isProduction, options }, defaultName) {
  const { script, template, corrections } = options
  return {
    id,
    isProd: isProduction,
    corrections,
    babelParserPlugins: script && script.babelParserPlugins,
    delimiters: template && template.compilerOptions && template.compilerOptions.delimiters,
    genDefaultAs: defaultName
  }
}

/**
 * @param {Component} component
 * @param {import('../script/job').ScriptJob} job its fault and its tips have places in the file
 * @param {{ file: SourceFile, lang: string, defaultName?: string, mustBeRead: boolean }} subject
 * @returns {Script}
 */
function scriptOf(component, job, { file, lang, defaultName, mustBeRead }) {
  const { fault } = job
  if (job.modules) component.dependOn(job)
  if (fault && mustBeRead) return standIn(file, fault, lang, defaultName)
  job.importedMacros.forEach(warnOfImport)
  const script = unreadScript(job.code || '', lang)
  script.bindings = job.bindings
  script.topNames = job.names
  script.facts = job.facts
  script.tips = job.tips.map(tip => diagnosticAt(file, tip, tip.msg))
  script.fault = fault && diagnosticAt(file, fault, fault.msg)
  return script
}

/**
 * In a job of its own.
 * @param {Component} component
 * @param {Record<string, any>} descriptor
 * @param {{ file: SourceFile, lang: string, defaultName?: string }} subject
 */
function compileAlone(component, descriptor, subject) {
  const { script: plain, scriptSetup: setup } = descriptor
  const options = scriptOptions(component, subject.defaultName)
  const { job, isComplete, map } = runOnScripts(descriptor, options, component.wantsMap ? Flag.SOURCE_MAP : 0)
  const script = scriptOf(component, job, { ...subject, mustBeRead: Boolean(setup) || !isComplete })
  if (script.error) return script
  script.code = script.code || plain.content
  const { setupFunction } = job
  const mapsSetup = map && setupFunction && component.options.coverage
  script.map = mapsSetup
    ? withSetupMapped({ code: script.code, map }, setupFunction, setup, subject.file)
    : map
  return script
}

/**
 * Whether the core can be asked to compile the component's scripts.
 * @param {Component} component
 */
function hasReadableScript(component) {
  const { script } = component.blocks
  return Boolean(script && !script.src && traitsOf(script.lang).isScript && !blockFault(component.descriptor))
}

/**
 * The component's own script, with <script setup> if it has one.
 * @param {Component} component
 * @param {Block} block without `src`
 * @param {string} [defaultName]
 * @returns {Script}
 */
function compileScriptBlock(component, block, defaultName) {
  const { descriptor, file } = component
  const lang = String(block.lang)
  if (!traitsOf(lang).isScript) {
    const { code, map } = blockAsWritten(block, new Origin(file, block), component.wantsMap)
    const fault = diagnosticAt(file, tagOf(block), `There is no preprocessor for scripts in "${lang}".`)
    return { ...unreadScript(code, lang), map, fault }
  }
  const mismatch = blockFault(descriptor)
  if (mismatch) return standIn(file, mismatch, lang, defaultName)
  const script = compileAlone(component, descriptor, { file, lang, defaultName })
  script.padding = descriptor.scriptSetup ? 0 : block.line
  return script
}

/**
 * A script that is a whole file.
 * @param {Component} component
 * @param {Pick<Block, 'lang'>} block
 * @param {SourceFile} file
 * @param {string} defaultName
 * @returns {Script}
 */
function compileScriptFile(component, { lang = 'js' }, file, defaultName) {
  const { name: filename, text: source } = file
  if (!traitsOf(lang).isScript) return unreadScript(source, lang)
  const script = { lang, content: source, start: 0, end: source.length }
  const descriptor = { source, filename, script, cssVars: component.descriptor.cssVars }
  return compileAlone(component, descriptor, { file, lang, defaultName })
}

/**
 * A script that a transpiler has made of the block.
 * @param {Component} component
 * @param {import('../../../types/component').Code} made its map leads to the file
 * @param {string} defaultName
 * @returns {Script}
 */
function compileMadeScript(component, made, defaultName) {
  const file = new SourceFile(component.file.name, made.code)
  const script = compileScriptFile(component, { lang: 'js' }, file, defaultName)
  const tag = tagOf(/** @type {Block} */ (component.blocks.script))
  const tips = script.tips.map(({ msg }) => diagnosticAt(component.file, tag, msg))
  return { ...script, ...through(made, script), tips }
}

/**
 * @param {Script} script
 * @returns {Code}
 */
const onItsLines = script => movedDown(script, script.padding)

module.exports = {
  compileMadeScript,
  compileScriptBlock,
  compileScriptFile,
  hasReadableScript,
  onItsLines,
  scriptOf,
  scriptOptions
}
