'use strict'
// Decides, from the core's facts and the adapter's wishes, how the script and the template get into the module.

const { Fact, Piece } = require('../../core/protocol')
const { Origin } = require('../../source/origin')
const { placeForeignError } = require('../blocks/foreign-error')
const { compileMadeScript, compileScriptBlock } = require('../steps/script')
const {
  compileTemplateBlock,
  emptyRenderCode,
  planTemplateBlock,
  surroundingsOf
} = require('../steps/template')
const { layOutCommonJs } = require('./commonjs')
const { claimCall, claimsScript, earlyHelper } = require('./helpers')
const { capturedGlobals, enclosure, namesWith } = require('./names')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../steps/script').Script} Script
 * @typedef {import('./job').ModulePiece} ModulePiece
 * @typedef {import('../../../types/component').CompiledBlock & { fault?: Script['fault'] }} Block
 * @typedef {import('../../../types/component').Names} Names
 *
 * @typedef {{ names: Names, script?: Script, pieces: ModulePiece[] }} ScriptPart
 * @typedef {import('./job').Layout & { needsGlobals?: boolean }} TemplatePart
 */

const SCRIPT_OF_JOB = { kind: Piece.SCRIPT, code: '' }

/**
 * @param {Component} component
 * @param {Block} block
 * @param {unknown} must whether sharing the module would change its meaning
 */
function requestIfApart(component, block, must) {
  const { standsApart } = component.adapter
  return must || (standsApart && standsApart(block, component.whole))
    ? component.requestFor(block)
    : undefined
}

/**
 * @param {Script} script
 * @param {Names} names
 * @returns {ModulePiece[]}
 */
function piecesOf(script, { prefix, script: name }) {
  const own = ['\n'.repeat(script.padding), script.isInJob ? SCRIPT_OF_JOB : script]
  if (!(script.facts & Fact.IS_COMMON_JS)) return own
  const module = `${prefix}module`
  return [
    `var ${module} = { exports: {} }; (function (module, exports) {`,
    ...own,
    `\n}).call(${module}.exports, ${module}, ${module}.exports)\n` +
      `var ${name} = ${module}.exports.__esModule ? ${module}.exports.default : ${module}.exports`
  ]
}

/**
 * What the adapter makes of a script that we cannot read.
 * @param {Component} component
 * @param {Block} block
 * @param {Script} script
 * @param {Names} names
 */
function readableForm(component, block, script, names) {
  const origin = new Origin(component.file, block)
  try {
    const made = component.preprocess(block, origin)
    if (made) return compileMadeScript(component, made, names.script)
  } catch (error) {
    component.report('error', placeForeignError(error, origin, 0))
  }
  return script
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Script} written
 * @param {Names} names
 * @returns {ScriptPart}
 */
function scriptInModule(component, block, written, names) {
  const errorCount = component.errors.length
  const script = written.fault ? readableForm(component, block, written, names) : written
  const error = script.error || script.fault
  if (error && component.errors.length === errorCount) component.errors.push(error)
  for (const tip of script.tips) component.tips.push(tip)
  block.fault = script.fault
  return { names, script, pieces: script.fault ? [`var ${names.script} = {}`] : piecesOf(script, names) }
}

/**
 * @param {Component} component
 * @param {Script} [compiled] by the component's job
 * @returns {ScriptPart}
 */
function layOutScript(component, compiled) {
  const { blocks, adapter } = component
  /** @type {Block | undefined} */
  const block = blocks.script
  const names = namesWith(block || adapter.commonJs ? blocks.freePrefix : '')
  if (adapter.commonJs) return layOutCommonJs(component, adapter.commonJs, names)
  if (!block) return { names, pieces: [`var ${names.script} = {}`] }

  const script = block.src ? undefined : compiled || compileScriptBlock(component, block, names.script)
  const facts = script ? script.facts : 0
  block.isInert = Boolean(facts & Fact.IS_INERT)
  block.isStateless = Boolean(facts & Fact.IS_STATELESS)
  block.callsRequire = Boolean(facts & Fact.CALLS_REQUIRE)
  block.callsImport = Boolean(facts & Fact.CALLS_IMPORT)
  block.fault = script && script.fault
  const { reservedNames } = adapter
  const isUnfit =
    !script ||
    script.fault ||
    facts & Fact.IS_COMMON_JS ||
    (reservedNames && script.topNames.some(name => reservedNames.includes(name)))
  block.request = requestIfApart(component, block, isUnfit) || block.src
  if (script && !block.request) return scriptInModule(component, block, script, names)
  const from = JSON.stringify(block.request)
  const taken = claimsScript(component)
    ? `import shared from ${from}\nvar script = ${claimCall(component, '', 'shared')}`
    : `import script from ${from}`
  return { names: namesWith(''), script, pieces: [`${taken}\nexport * from ${from}`] }
}

/**
 * @param {Names} names
 * @param {string} request
 */
function templateImport({ prefix, render, staticRenderFns }, request) {
  const list = prefix
    ? `render as ${render}, staticRenderFns as ${staticRenderFns}`
    : 'render, staticRenderFns'
  return `import { ${list} } from ${JSON.stringify(request)};`
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {ScriptPart} scriptPart
 * @param {boolean} mayUseJob whether the component's job may compile it
 * @returns {TemplatePart}
 */
function layOutTemplate(component, block, { names, script }, mayUseJob) {
  const captured = names.prefix && script ? capturedGlobals(script.topNames) : []
  block.request = requestIfApart(component, block, captured.length > 0)
  if (block.request) return { pieces: [templateImport(names, block.request)] }

  const { transformRender, commonJs } = component.adapter
  const globals = captured.filter(name => name !== 'require')
  const isEnclosed = names.prefix && (globals.length > 0 || transformRender)
  const surroundings = surroundingsOf(component, script)
  if (!isEnclosed) surroundings.namePrefix = names.prefix
  if (component.importsAssets || (globals.length < captured.length && !commonJs))
    surroundings.assetPrefix = `${component.blocks.freePrefix}asset`

  const templatePlan =
    mayUseJob && !isEnclosed ? planTemplateBlock(component, block, surroundings) : undefined
  if (templatePlan)
    return { templatePlan, pieces: [{ kind: Piece.RENDER, code: emptyRenderCode(names.prefix) }] }
  const { assetImports = '', ...renderCode } = compileTemplateBlock(component, block, surroundings)
  const [before, after] = isEnclosed
    ? enclosure(names, globals, earlyHelper(component, names.prefix, 'globalNamed'))
    : ['', renderCode.code.endsWith('\n') ? '' : '\n']
  return { pieces: [before, renderCode, after + assetImports], needsGlobals: globals.length > 0 }
}

module.exports = { layOutScript, layOutTemplate }
