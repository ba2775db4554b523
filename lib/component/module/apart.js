'use strict'
// compileBlock: the module of a block that stands apart.

const { blockOf } = require('./blocks')
const { Component } = require('./component')
const { surroundingsOf } = require('./layout')
const { rawBlock } = require('./raw')
const { compileScriptBlock, onItsLines } = require('./script')
const { compileStyleBlock } = require('./style')
const { compileTemplateBlock } = require('./template')
const { Origin } = require('../../source/origin')
const { mapOfBlock } = require('../../source/source-map')

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').BlockRequest} BlockRequest
 * @typedef {import('../../../types/component').Code} Code
 */

/**
 * @param {Component} component
 * @param {BlockRequest} request
 * @returns {Block | undefined}
 */
function findBlock(component, { type, index = 0, external }) {
  const { text } = component.file
  if (external) return blockOf(type, { type, attrs: external, content: text, start: 0, end: text.length })
  const { script, template, styles, customBlocks } = component.blocks
  return { script, template, style: styles[index], custom: customBlocks[index] }[type]
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {BlockRequest} request
 */
function templateModule(component, block, { external, bindings, made }) {
  const { script } = external ? { script: undefined } : component.blocks
  const surroundings = external
    ? { bindings, isScoped: Boolean(external.scoped) }
    : surroundingsOf(component, script && !script.src ? compileScriptBlock(component, script) : undefined)
  const assetPrefix = component.options.assets === 'require' ? undefined : '_sfc_asset'
  const {
    code,
    map,
    imports = ''
  } = compileTemplateBlock(component, block, { ...surroundings, assetPrefix }, made && made.code)
  return { code: `${code}${imports}\nexport { render, staticRenderFns }\n`, map }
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
  if (request.raw || block.type === 'custom') return rawBlock(block, origin, component.wantsMap)
  if (block.type === 'style') return compileStyleBlock(component, block, origin, request.made)
  if (block.type === 'template') return templateModule(component, block, request)
  const script = compileScriptBlock(component, block)
  if (script.error) component.errors.push(script.error)
  return onItsLines(script)
}

/**
 * @param {string} source
 * @param {BlockRequest} request
 * @param {import('../../../types/component').ComponentOptions} [options]
 * @returns {import('../../../types/component').BlockResult}
 */
function compileBlock(source, request, options = {}) {
  const component = new Component(source, options)
  const block = findBlock(component, request)
  // A watcher may still ask for a block that an edit has removed.
  const { code, map } = block ? codeOf(component, block, request) : { code: '', map: undefined }
  return { code, map, ...component.report }
}

module.exports = { compileBlock }
