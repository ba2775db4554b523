'use strict'
// The script step of a component.

const { diagnosticAt } = require('../../source/diagnostic')
const { movedDown } = require('../../source/join')
const { Origin } = require('../../source/origin')
const { SourceFile } = require('../../source/source-file')
const { through } = require('../../source/source-map')
const { compileScript } = require('../compile-script')
const { withSetupMapped } = require('../coverage/setup')
const { linesAbove, rawBlock } = require('./raw')

/**
 * @typedef {import('./component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../source/edits').Module} Module
 *
 * @typedef {object} Script
 * @property {string} code
 * @property {Module['map']} [map]
 * @property {number} padding the blank lines that would keep it on its lines of the file
 * @property {string} lang
 * @property {object} [bindings]
 * @property {string[]} moduleNames
 * @property {number} [facts] a set of Fact
 * @property {import('../../../types/component').Diagnostic} [error] the code is then a stand-in
 * @property {import('../../../types/component').Diagnostic} [fault] why we cannot read it; a transpiler may
 */

const READABLE = /^[jt]sx?$/

/** @param {Block | undefined} block */
const isTypeScript = block => Boolean(block && /^tsx?$/.test(String(block.lang)))

/**
 * @param {Component} component
 * @param {any} descriptor
 * @param {import('../../source/source-file').SourceFile} file which holds the descriptor's source
 * @param {string} [genDefaultAs]
 * @returns {Omit<Script, 'padding' | 'lang'>}
 */
function run(component, descriptor, file, genDefaultAs) {
  const { id, isProduction: isProd, wantsMap: sourceMap, options } = component
  const settings = {
    ...options.script,
    id,
    isProd,
    sourceMap,
    corrections: options.corrections,
    delimiters: Object(Object(options.template).compilerOptions).delimiters,
    genDefaultAs
  }
  try {
    const compiled = compileScript(descriptor, settings)
    const { content, map, bindings, moduleNames = [], facts, fault } = compiled
    component.dependOn(compiled)
    return {
      code: content,
      map: sourceMap && map ? { ...map, sourceRoot: undefined, sources: [file.name] } : undefined,
      bindings,
      moduleNames,
      facts,
      fault: fault && diagnosticAt(file, fault, fault.msg)
    }
  } catch (/** @type {any} */ error) {
    const { start = (descriptor.scriptSetup || descriptor.script).start, end = start } = error
    component.dependOn(error)
    const code = genDefaultAs ? `var ${genDefaultAs} = {}` : 'export default {}'
    return { code, moduleNames: [], error: diagnosticAt(file, { start, end }, error.reason || error.message) }
  }
}

/**
 * The component's own script, with <script setup> if it has one.
 * @param {Component} component
 * @param {Block} block without `src`
 * @param {string} [genDefaultAs]
 * @returns {Script}
 */
function compileScriptBlock(component, block, genDefaultAs) {
  const { descriptor, file } = component
  const lang = String(block.lang)
  const origin = new Origin(file, block)
  if (READABLE.test(lang)) {
    const padding = descriptor.scriptSetup ? 0 : linesAbove(origin)
    const script = Object.assign(run(component, descriptor, file, genDefaultAs), { lang, padding })
    if (!component.options.coverage || !descriptor.scriptSetup || !script.map) return script
    return { ...script, map: withSetupMapped(script.code, script.map, block, file) }
  }
  const fault = diagnosticAt(
    file,
    component.tagOf(block),
    `There is no preprocessor for scripts in "${lang}".`
  )
  const { code, map } = rawBlock(block, origin, component.wantsMap)
  return { code, map, lang, padding: 0, moduleNames: [], fault }
}

/**
 * A script that is a whole file.
 * @param {Component} component
 * @param {Pick<Block, 'lang'>} block
 * @param {SourceFile} file
 * @param {string} genDefaultAs
 * @returns {Script}
 */
function compileScriptFile(component, { lang = 'js' }, file, genDefaultAs) {
  const content = file.text
  if (!READABLE.test(lang)) return { code: content, lang, padding: 0, moduleNames: [] }
  const script = { type: 'script', attrs: { lang }, lang, content, start: 0, end: content.length }
  const descriptor = { ...component.descriptor, source: content, script, scriptSetup: null, template: null }
  return { ...run(component, descriptor, file, genDefaultAs), lang, padding: 0 }
}

/**
 * A script that a transpiler has made of the block.
 * @param {Component} component
 * @param {import('../../../types/component').Code} made its map leads to the file
 * @param {string} genDefaultAs
 * @returns {Script}
 */
function compileMadeScript(component, made, genDefaultAs) {
  const file = new SourceFile(component.file.name, made.code)
  const script = compileScriptFile(component, { lang: 'js' }, file, genDefaultAs)
  return { ...script, ...through(made, script) }
}

/**
 * @param {Script} script
 * @returns {Module}
 */
const onItsLines = script => movedDown(script, script.padding)

module.exports = { compileMadeScript, compileScriptBlock, compileScriptFile, isTypeScript, onItsLines }
