'use strict'
// The one check of a component or a template, below `vtcn check`, checkComponent and findCorrections.

const { traitsOf } = require('../../core/languages')
const { faultsBetween, newerFeatures, unreachedVariables } = require('../blocks/faults')
const { blockChange } = require('./block-change')
const { diagnoseTemplate } = require('./diagnose-template')
const { distinctInOrder, findingAt } = require('./finding')
const { runThoroughly } = require('./run')
const { diagnoseScripts } = require('./scripts')
const { diagnoseStyle } = require('./styles')
const { templateOf } = require('./template-source')

/**
 * @typedef {import('./finding').Finding} Finding
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../source/source-file').SourceFile} SourceFile
 * @typedef {import('../blocks/split').Blocks} Blocks
 *
 * @typedef {object} CheckOptions
 * @property {import('./run').CompilerOptions} compilerOptions
 * @property {import('./template-source').SourceReader} [readSource] for a template's `src`
 * @property {boolean} [preprocesses] Pug and its like, which runs the code in them
 * @property {(template: import('./template-source').Template, thorough: import('./run').Run) => void} [onRead]
 */

/**
 * @param {SourceFile} file
 * @param {Blocks | undefined} blocks
 * @param {CheckOptions} options
 * @returns {{ findings: Finding[], isRead: boolean }}
 */
function checkTemplate(file, blocks, { compilerOptions, readSource, preprocesses, onRead }) {
  const template = templateOf(file, blocks, readSource)
  if (!template || (template.lang !== 'html' && !preprocesses)) return { findings: [], isRead: false }
  const obstacle = template.turnIntoHtml()
  if (obstacle) return { findings: [obstacle], isRead: false }
  const thorough = runThoroughly(template, compilerOptions)
  if (onRead) onRead(template, thorough)
  return { findings: diagnoseTemplate(template, compilerOptions, thorough), isRead: true }
}

/**
 * Any `lang` of a style, even "postcss", may stand for a syntax that only the project's build can read.
 * @param {Block} block a script or a style
 */
const isReadable = ({ type, src, lang }) =>
  !src && (type === 'style' ? lang === 'css' : traitsOf(lang).isScript)

/**
 * @param {SourceFile} file
 * @param {Blocks} blocks
 * @param {import('./run').CompilerOptions} options
 */
function checkOtherBlocks(file, blocks, options) {
  const { styles } = blocks
  const { corrections, vueVersion } = options
  const faults = [
    ...faultsBetween(blocks),
    ...newerFeatures(blocks, vueVersion, true),
    ...unreachedVariables(blocks)
  ]
  return [
    ...(corrections ? [] : blockChange(file, blocks, vueVersion)),
    ...faults.map(fault => findingAt(file, fault.severity, fault)),
    ...styles.filter(isReadable).flatMap(style => diagnoseStyle(file, style, options))
  ]
}

/**
 * @param {SourceFile} file
 * @param {Blocks | undefined} blocks split with corrections; undefined for a bare template
 * @param {CheckOptions} options
 * @returns {{ findings: Finding[], unread: Block[] }}
 */
function check(file, blocks, options) {
  if (!blocks) return { findings: distinctInOrder(checkTemplate(file, blocks, options).findings), unread: [] }
  const { template, script, styles } = blocks
  const { compilerOptions } = options
  const scripts =
    script && isReadable(script) ? diagnoseScripts(file, blocks, compilerOptions) : { findings: [] }
  const { findings, isRead } = checkTemplate(file, blocks, {
    ...options,
    compilerOptions: { ...compilerOptions, bindings: scripts.bindings }
  })
  const unread = [...(script ? [script] : []), ...styles].filter(block => !isReadable(block))
  return {
    findings: distinctInOrder([
      ...checkOtherBlocks(file, blocks, compilerOptions),
      ...scripts.findings,
      ...findings
    ]),
    unread: template && !isRead ? [template, ...unread] : unread
  }
}

module.exports = { check }
