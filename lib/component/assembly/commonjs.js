'use strict'
// The script of a CommonJS module. It keeps its own exports, and the adapter's transpiler gets it as it is written.

const { exactMapOfBlock, originalPosition, through } = require('../../source/source-map')
const { blockAsWritten } = require('../blocks/as-written')
const { isBlank } = require('../blocks/split')
const { compileScriptBlock, compileScriptFile } = require('../steps/script')
const { claimCall, requireCall } = require('./helpers')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../steps/script').Script} Script
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').CommonJs} CommonJs
 * @typedef {import('../../../types/component').Names} Names
 * @typedef {import('../../source/edits').Code} Code
 * @typedef {import('../../source/source-file').SourceFile} SourceFile
 * @typedef {{ script?: Script, pieces: Array<string | Code> }} Part
 */

const MARK_AS_ES_MODULE = 'Object.defineProperty(exports, "__esModule", { value: true, writable: true })'

/**
 * @param {string} name
 * @param {string} exported an expression for the script's exports
 */
const takeDefault = (name, exported) =>
  `var ${name} = ${exported}.default || (${exported}.__esModule ? (${exported}.default = {}) : ${exported})`

/** @param {Names} names */
const withoutScript = names => [`${MARK_AS_ES_MODULE}\n${takeDefault(names.script, 'exports')}`]

/**
 * @param {Component} component
 * @param {Code} module with a map if the component has one
 * @param {{ block: Block, lang: string, file: SourceFile }} source
 * @returns {Code}
 */
function transpiled(component, module, { block, lang, file }) {
  try {
    const commonJs = /** @type {CommonJs} */ (component.adapter.commonJs)
    return through(module, commonJs.transpile({ code: module.code, lang, filename: file.name }))
  } catch (/** @type {any} */ error) {
    const { loc, reason = error.message } = error
    if (!loc || !loc.line) {
      component.fail(block, String(reason))
      return { code: '' }
    }
    const position = { line: loc.line - 1, column: loc.column }
    const { line, column } =
      (module.map && originalPosition(module.map, position.line, position.column)) || position
    const start = file.lines.offsetOf(line, column)
    component.report('error', { msg: reason, start, end: start }, file)
    return { code: '' }
  }
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Names} names
 * @returns {Part}
 */
function setupScript(component, block, names) {
  const script = compileScriptBlock(component, block, names.script)
  const error = script.error || script.fault
  if (error) component.errors.push(error)
  if (error) return { script, pieces: withoutScript(names) }
  for (const tip of script.tips) component.tips.push(tip)
  const module = { code: `${script.code}\nexport default ${names.script}`, map: script.map }
  return {
    script,
    pieces: [transpiled(component, module, { block, lang: script.lang, file: component.file })]
  }
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Names} names
 * @returns {Part}
 */
function plainScript(component, block, names) {
  const origin = component.originOf(block)
  if (!origin) return { pieces: withoutScript(names) }
  // Only for the names that it declares. What we cannot read, the transpiler may.
  const script = block.src
    ? compileScriptFile(component, block, origin.file, names.script)
    : compileScriptBlock(component, block, names.script)
  const raw = blockAsWritten(
    block,
    origin,
    component.wantsMap,
    component.options.coverage ? exactMapOfBlock : undefined
  )
  const own = transpiled(component, raw, { block, lang: script.lang, file: origin.file })
  const exported = script.topNames.includes('module') ? 'exports' : 'module.exports'
  return { script, pieces: [own, `\n${takeDefault(names.script, exported)}`] }
}

/**
 * The exports stay the same object, which a module in a circle of imports may already hold. Named ones are live.
 * vue-jest gives each component options of its own, so this does whatever `corrections` says.
 * @param {Component} component
 * @param {string} call
 * @param {Names} names
 */
function requiredScript(component, call, { prefix, script }) {
  const own = `${prefix}exports`
  const passOn = `if (!${own}.__esModule) exports.default = ${own}
else Object.keys(${own}).forEach(function (name) {
  if (name === "default") exports.default = ${own}.default
  else if (name !== "__esModule") Object.defineProperty(exports, name, {
    configurable: true,
    enumerable: true,
    get: function () { return ${own}[name] },
    set: function (value) { ${own}[name] = value }
  })
})`
  const claim = `${script} = exports.default = ${claimCall(component, prefix, script)}`
  return [MARK_AS_ES_MODULE, `var ${own} = ${call}`, passOn, takeDefault(script, 'exports'), claim].join('\n')
}

/**
 * Code that declares `names.script`, and exports it.
 * @param {Component} component
 * @param {CommonJs} commonJs
 * @param {Names} names
 * @returns {Part}
 */
function partOf(component, commonJs, names) {
  const block = component.blocks.script
  if (!block || (isBlank(block) && !component.blocks.setup)) return { pieces: withoutScript(names) }
  if (component.blocks.setup) return setupScript(component, block, names)
  if (!block.src || !commonJs.loads || !commonJs.loads(block)) return plainScript(component, block, names)
  return { pieces: [requiredScript(component, requireCall(commonJs, block.src), names)] }
}

/** @type {(component: Component, commonJs: CommonJs, names: Names) => Part & { names: Names }} */
const layOutCommonJs = (component, commonJs, names) => ({ names, ...partOf(component, commonJs, names) })

module.exports = { layOutCommonJs }
