'use strict'
// Decides whether the script and the template stay in the component's module, and compiles those that do.

const { capturedNames, enclosed, freePrefix, namesWith } = require('./names')
const { compileMadeScript, compileScriptBlock, isTypeScript, onItsLines } = require('./script')
const { Fact } = require('../../core/protocol')
const { layOutCommonJs } = require('./commonjs')
const { compileTemplateBlock } = require('./template')
const { join } = require('../../source/join')
const { Origin } = require('../../source/origin')

/**
 * @typedef {import('./component').Component} Component
 * @typedef {import('./script').Script} Script
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').Names} Names
 * @typedef {import('../../source/edits').Module} Module
 *
 * @typedef {object} Part
 * @property {Module} piece its code in the module
 * @property {string} [request] if it stands apart
 * @property {boolean} [needsGlobals]
 */

/**
 * @param {Component} component
 * @param {Block} block
 * @param {boolean} [must] whether sharing the module would change its meaning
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
 * @returns {Module}
 */
function asCommonJs(script, { prefix, script: name }) {
  const { code, map } = onItsLines({ ...script, padding: Math.max(0, script.padding - 1) })
  const module = `${prefix}module`
  const opening = `var ${module} = { exports: {} }; (function (module, exports) {`
  const closing =
    `}).call(${module}.exports, ${module}, ${module}.exports)\n` +
    `var ${name} = ${module}.exports.__esModule ? ${module}.exports.default : ${module}.exports`
  return join([{ code: opening }, { code, map }, { code: closing }], Boolean(map))
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Script} script as it is written
 * @param {Names} names
 * @returns {Part & { script: Script }}
 */
function scriptInModule(component, block, script, names) {
  const made = script.fault && component.preprocess(block, new Origin(component.file, block))
  const final = made ? compileMadeScript(component, made, names.script) : script
  const error = final.error || final.fault
  if (error) component.errors.push(error)
  if (final.fault) return { script: final, piece: { code: `var ${names.script} = {}` } }
  return {
    script: final,
    piece: Number(final.facts) & Fact.IS_COMMON_JS ? asCommonJs(final, names) : onItsLines(final)
  }
}

/**
 * @param {Component} component
 * @returns {Part & { names: Names, script?: Script }}
 */
function layOutScript(component) {
  const { commonJs } = component.adapter
  if (commonJs) {
    const names = namesWith(freePrefix(component.file.text))
    return { names, ...layOutCommonJs(component, commonJs, names) }
  }
  const block = component.blocks.script
  const bare = namesWith('')
  if (!block) return { names: bare, piece: { code: `var ${bare.script} = {}` } }

  const names = namesWith(freePrefix(component.file.text))
  const script = block.src ? undefined : compileScriptBlock(component, block, names.script)
  const facts = (script && script.facts) || 0
  block.isInert = Boolean(facts & Fact.IS_INERT)
  block.callsRequire = Boolean(facts & Fact.CALLS_REQUIRE)
  block.callsImport = Boolean(facts & Fact.CALLS_IMPORT)
  const { reservedNames = [] } = component.adapter
  const isUnfit =
    !script ||
    script.fault ||
    facts & Fact.IS_COMMON_JS ||
    script.moduleNames.some(name => reservedNames.includes(name))
  const request = requestIfApart(component, block, Boolean(isUnfit)) || block.src
  if (script && !request) return { names, ...scriptInModule(component, block, script, names) }
  const from = JSON.stringify(request)
  const code = `import ${bare.script} from ${from}\nexport * from ${from}`
  return { names: bare, script, request, piece: { code } }
}

/**
 * @param {Component} component
 * @param {Script} [script]
 * @returns {import('./template').Surroundings}
 */
const surroundingsOf = (component, script) => ({
  bindings: script && script.bindings,
  isTS: isTypeScript(component.blocks.script),
  isScoped: component.isScoped
})

/**
 * @param {Names} names
 * @param {string} request
 * @returns {Part}
 */
function templateApart({ prefix, render, staticRenderFns }, request) {
  const list = prefix
    ? `render as ${render}, staticRenderFns as ${staticRenderFns}`
    : 'render, staticRenderFns'
  return { request, piece: { code: `import { ${list} } from ${JSON.stringify(request)}` } }
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {ReturnType<typeof layOutScript>} scriptPart
 * @returns {Part}
 */
function layOutTemplate(component, block, { names, script }) {
  const captured = names.prefix && script ? capturedNames(script.moduleNames) : []
  const request = requestIfApart(component, block, captured.length > 0)
  if (request) return templateApart(names, request)

  const globals = captured.filter(name => name !== 'require')
  const isEnclosed = names.prefix && (globals.length > 0 || component.adapter.transformRender)
  const importsAssets = component.options.assets !== 'require' || captured.includes('require')
  const { imports = '', ...module } = compileTemplateBlock(component, block, {
    ...surroundingsOf(component, script),
    namePrefix: isEnclosed ? '' : names.prefix,
    assetPrefix: importsAssets ? `${names.prefix || '_sfc_'}asset` : undefined
  })
  const { code, map } = isEnclosed ? enclosed(module, names, globals) : module
  return { piece: { code: code + imports, map }, needsGlobals: globals.length > 0 }
}

module.exports = { layOutScript, layOutTemplate, surroundingsOf }
