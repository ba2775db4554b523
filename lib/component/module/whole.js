'use strict'
// compileComponent: from a .vue file to its module.

const { lazyProperty } = require('../../core/lazy')
const { join, withLineAbove } = require('../../source/join')
const { isBlank } = require('./blocks')
const { Component } = require('./component')
const { layOutScript, layOutTemplate } = require('./layout')
const { linkComponent, linkCustomBlocks } = require('./links')
const { reportNewerFeatures } = require('./newer-features')
const { signatureOf } = require('./signature')
const { reportSplit } = require('./split-faults')
const { finishStyle } = require('./style')

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').CompiledBlock} CompiledBlock
 */

const withSignature = lazyProperty('signature', signatureOf)

/**
 * @param {Component} component
 * @param {Block} block
 * @returns {CompiledBlock}
 */
const withRequest = (component, block) => ({ request: component.requestFor(block), ...block })

/** @param {Component} component */
function stylesOf(component) {
  const styles = component.blocks.styles
    .filter(block => component.adapter.keepsBlankStyles || !isBlank(block))
    .map(block => withRequest(component, block))
  if (component.options.style === false) return styles
  const { compilesStyle = () => true } = component.adapter
  return styles.map(style =>
    style.request || !compilesStyle(style) ? style : { ...style, ...finishStyle(component, style) }
  )
}

/**
 * @param {Component} component
 * @param {string} variable
 */
function exposeFile(component, variable) {
  const { exposedFilename = !component.isProduction && component.shortPath } = component.options
  return exposedFilename ? [`${variable}.options.__file = ${JSON.stringify(exposedFilename)}`] : []
}

/**
 * To Rolldown, reading a property is a side effect, which would keep the whole component.
 * @param {Component} component
 * @param {string} variable
 */
const exportOf = ({ isPure }, variable) =>
  isPure ? `/*#__PURE__*/ (function () { return ${variable}.exports })()` : `${variable}.exports`

/**
 * @param {string} source
 * @param {import('../../../types/component').ComponentOptions} [options]
 * @returns {import('../../../types/component').CompiledComponent}
 */
function compileComponent(source, options = {}) {
  const component = new Component(source, options)
  const { blocks, adapter } = component
  reportSplit(component)
  reportNewerFeatures(component)
  const scriptPart = layOutScript(component)
  const { names, script } = scriptPart
  const templatePart = blocks.template && layOutTemplate(component, blocks.template, scriptPart)

  const fields = {
    id: component.id,
    names,
    lang: script && !scriptPart.request ? script.lang : 'js',
    bindings: script && script.bindings,
    script: blocks.script && { request: scriptPart.request, fault: script && script.fault, ...blocks.script },
    template: blocks.template && { request: templatePart && templatePart.request, ...blocks.template },
    styles: stylesOf(component),
    customBlocks: blocks.customBlocks.map(block => withRequest(component, block))
  }
  const outline = withSignature(fields, { component, script: script ? script.code : '' })
  const ending = [
    ...linkComponent(component, outline.styles, names, templatePart && templatePart.needsGlobals),
    ...linkCustomBlocks(component, outline.customBlocks, names),
    ...exposeFile(component, names.component),
    ...(adapter.tail ? [adapter.tail(outline)] : []),
    ...(adapter.commonJs ? [] : [`export default ${exportOf(component, names.component)}`])
  ]
  const isFirst = templatePart && templatePart.request && adapter.importsTemplateFirst
  const opening = isFirst ? withLineAbove(scriptPart.piece, templatePart.piece.code) : scriptPart.piece
  const pieces = [
    opening,
    ...(templatePart && !isFirst ? [templatePart.piece] : []),
    { code: ending.join('\n') }
  ]
  return Object.assign(
    outline,
    join(pieces, component.wantsMap),
    { scriptEnd: opening.code.length },
    component.report
  )
}

module.exports = { compileComponent }
