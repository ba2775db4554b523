'use strict'
// compileBlock: the module of a block that stands apart.

const { Origin } = require('../source/origin')
const { mapOfBlock } = require('../source/source-map')
const { blockAsWritten } = require('./blocks/as-written')
const { externalBlock } = require('./blocks/split')
const { Component } = require('./component')
const { compileScriptBlock, onItsLines } = require('./steps/script')
const { compileStyleBlock } = require('./steps/style')
const { compileTemplateBlock, surroundingsOf } = require('./steps/template')

/**
 * @typedef {import('../../types/component').Block} Block
 * @typedef {import('../../types/component').BlockRequest} BlockRequest
 * @typedef {import('../../types/component').Code} Code
 */

/**
 * @param {Component} component
 * @param {BlockRequest} request
 * @returns {Block | undefined}
 */
function findBlock(component, { type, index = 0, external }) {
  if (external) return externalBlock(type, external, component.file.text)
  const { script, template, styles, customBlocks } = component.blocks
  return { script, template, style: styles[index], custom: customBlocks[index] }[type]
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {BlockRequest} request
 */
function templateModule(component, block, { external, bindings, made }) {
  const setup = external ? undefined : component.blocks.setup
  /** @type {import('./steps/template').Surroundings} */
  const surroundings = external
    ? { bindings, isScoped: Boolean(external.scoped) }
    : surroundingsOf(component, setup && compileScriptBlock(component, setup))
  if (component.importsAssets) surroundings.assetPrefix = '_sfc_asset'
  const {
    code,
    map,
    assetImports = ''
  } = compileTemplateBlock(component, block, surroundings, made && made.code)
  return { code: `${code}\n${assetImports}export { render, staticRenderFns }\n`, map }
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {BlockRequest} request
 * @returns {Code}
 */
function codeOf(component, block, request) {
  const origin = new Origin(component.file, block)
  if (request.asParsed) return { code: origin.text, map: component.wantsMap ? mapOfBlock(origin) : undefined }
  if (request.raw || block.type === 'custom') return blockAsWritten(block, origin, component.wantsMap)
  if (block.type === 'style') return compileStyleBlock(component, block, origin, request.made)
  if (block.type === 'template') return templateModule(component, block, request)
  const script = compileScriptBlock(component, block)
  if (script.error) component.errors.push(script.error)
  for (const tip of script.tips) component.tips.push(tip)
  return onItsLines(script)
}

/**
 * @param {string} source
 * @param {BlockRequest} request
 * @param {import('../../types/component').ComponentOptions} [options]
 * @returns {import('../../types/component').BlockResult}
 */
function compileBlock(source, request, options = {}) {
  const component = new Component(source, options)
  const block = findBlock(component, request)
  // A watcher may still ask for a block that an edit has removed.
  const { code, map } = block ? codeOf(component, block, request) : { code: '', map: undefined }
  const { errors, tips, dependencies, missingDependencies } = component
  return { code, map, errors, tips, dependencies, missingDependencies }
}

module.exports = { compileBlock }
