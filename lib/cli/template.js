'use strict'
// The template in a file, as a build would hand it to the compiler.

const path = require('node:path')
const { parseComponent } = require('../component/parse-component')
const { indexAt } = require('../source/lines')
const { Origin } = require('../source/origin')
const { readFile } = require('./read-file')

/**
 * @typedef {import('../source/source-file').SourceFile} SourceFile
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('./report').Report} Report
 * @typedef {import('../core/diagnostics').Ranged} Ranged
 * @typedef {import('../core/objects').Dictionary} Dictionary
 */

class Template {
  lang = 'html'
  isFunctional = false
  hasScriptSetup = false

  /** @param {Origin} origin */
  constructor(origin) {
    this.origin = origin
    this.file = origin.file
  }

  get source() {
    return this.origin.text
  }

  /**
   * @param {Finding['severity']} severity
   * @param {Ranged} diagnostic
   * @returns {Finding}
   */
  finding(severity, diagnostic) {
    return { file: this.file, severity, message: diagnostic.msg.trim(), ...this.origin.place(diagnostic) }
  }
}

/**
 * @param {Dictionary} descriptor
 * @returns {Dictionary[]} in the order of the file
 */
const blocksOf = ({ template, script, scriptSetup, styles, customBlocks }) =>
  [template, script, scriptSetup, ...styles, ...customBlocks]
    .filter(Boolean)
    .sort((a, b) => a.start - b.start)

/**
 * Standard input has no extension, but none of these three blocks can be the root of a template.
 * @param {SourceFile} file
 * @param {{ corrections: boolean, vueVersion?: string }} options
 * @returns {Dictionary | undefined} undefined for a bare template
 */
function splitComponent({ name, text }, { corrections, vueVersion }) {
  if (/\.html?$/i.test(name)) return undefined
  const descriptor = parseComponent(text, { corrections, vueVersion, outputSourceRange: true })
  const hasKnownBlocks = blocksOf(descriptor).length > descriptor.customBlocks.length
  return /\.vue$/i.test(name) || hasKnownBlocks ? descriptor : undefined
}

/**
 * Splitting knows no void elements, so its errors inside a block mean nothing.
 * @param {SourceFile} file
 * @param {Dictionary} descriptor
 * @param {Report} report
 */
function reportSplitErrors(file, descriptor, report) {
  const blocks = blocksOf(descriptor)
  const starts = blocks.map(({ start }) => start)
  const whole = new Template(new Origin(file))
  for (const error of descriptor.errors) {
    const isInBlock = error.start < blocks[indexAt(starts, error.start)]?.end
    if (!isInBlock) report.add(whole.finding('error', error))
  }
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} block
 * @param {Report} report
 */
function loadExternal(file, { src, start }, report) {
  if (src.startsWith('.')) return new Template(new Origin(readFile(path.join(path.dirname(file.name), src))))
  const message = `Skipped the template in "${src}", since only a bundler can resolve that path.`
  report.add({ file, severity: 'tip', message, start, end: start })
  return undefined
}

/**
 * @param {SourceFile} file
 * @param {Dictionary | undefined} descriptor from splitComponent
 * @param {Report} report
 */
function templateOf(file, descriptor, report) {
  if (!/\S/.test(file.text)) report.add({ file, severity: 'tip', message: 'The file is empty.' })
  if (!descriptor) return new Template(new Origin(file))
  reportSplitErrors(file, descriptor, report)
  const block = descriptor.template
  if (!block) return undefined
  const template = block.src ? loadExternal(file, block, report) : new Template(new Origin(file, block))
  if (!template) return undefined
  template.lang = block.lang?.toLowerCase() || 'html'
  template.isFunctional = Boolean(block.attrs.functional)
  template.hasScriptSetup = Boolean(descriptor.scriptSetup)
  return template
}

module.exports = { Template, blocksOf, splitComponent, templateOf }
