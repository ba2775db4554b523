'use strict'
// The template in a file, as a build would hand it to the compiler, and the way back to places in the file.

const path = require('node:path')
const { parseComponent } = require('../parse-component')
const { SourceFile, indexAt, lineStarts } = require('./source-file')

/**
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('./report').Report} Report
 * @typedef {import('../diagnostics').Ranged} Ranged
 * @typedef {import('../core/objects').Dictionary} Dictionary
 */

class Template {
  /** @type {{ own: number[], saved: number[] } | undefined} */
  #lines

  /**
   * @param {SourceFile} file
   * @param {{ content: string, start: number, end: number }} [block]
   */
  constructor(file, { content, start, end } = { content: file.text, start: 0, end: file.text.length }) {
    this.file = file
    this.source = content
    this.start = start
    this.saved = file.text.slice(start, end)
    this.lang = 'html'
    this.isFunctional = false
    this.hasScriptSetup = false
    /** whether the source is a preprocessor's output, whose offsets say nothing about the file */
    this.isGenerated = false
  }

  /**
   * De-indenting takes the start off each line, so the lines are matched by their ends.
   * @param {number} offset in the source
   */
  fileOffset(offset) {
    if (this.isGenerated) return this.start
    if (this.source.length === this.saved.length) return this.start + offset
    const { own, saved } = (this.#lines ??= {
      own: lineStarts(`${this.source}\n`, /\n/g),
      saved: lineStarts(`${this.saved}\n`, /\n/g)
    })
    const next = indexAt(own, offset) + 1
    const lostReturn = next < saved.length - 1 && this.saved[saved[next] - 2] === '\r'
    return this.start + saved[next] - Number(lostReturn) - (own[next] - offset)
  }

  /**
   * Places a diagnostic in the file, without the blanks around its range. One that has no range goes to the root.
   * @param {Finding['severity']} severity
   * @param {Ranged} diagnostic
   * @returns {Finding}
   */
  finding(severity, { msg, start = this.source.search(/\S|$/), end = start }) {
    const from = Math.min(start, this.source.length)
    const marked = this.source.slice(from, end)
    const first = Math.max(0, marked.search(/[^ \t\r\n]/))
    return {
      file: this.file,
      severity,
      message: msg.trim(),
      start: this.fileOffset(from + first),
      end: this.fileOffset(from + Math.max(first, marked.trimEnd().length))
    }
  }
}

/** @param {Dictionary} descriptor */
const blocksOf = ({ template, script, scriptSetup, styles, customBlocks }) =>
  [template, script, scriptSetup, ...styles, ...customBlocks].filter(Boolean)

/**
 * Standard input has no extension, but none of these three blocks can be the root of a template.
 * @param {SourceFile} file
 * @param {boolean} corrections
 * @returns {Dictionary | undefined} undefined for a bare template
 */
function splitComponent({ name, text }, corrections) {
  if (/\.html?$/i.test(name)) return undefined
  const descriptor = parseComponent(text, { corrections, outputSourceRange: true })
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
  for (const error of descriptor.errors) {
    if (blocks.some(({ start, end }) => start <= error.start && error.start < end)) continue
    report.add(new Template(file).finding('error', error))
  }
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} block
 * @param {Report} report
 */
function loadExternal(file, { src, start }, report) {
  if (src.startsWith('.')) return new Template(new SourceFile(path.join(path.dirname(file.name), src)))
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
  if (!descriptor) return new Template(file)
  reportSplitErrors(file, descriptor, report)
  const block = descriptor.template
  if (!block) return undefined
  const template = block.src ? loadExternal(file, block, report) : new Template(file, block)
  if (!template) return undefined
  template.lang = block.lang?.toLowerCase() || 'html'
  template.isFunctional = Boolean(block.attrs.functional)
  template.hasScriptSetup = Boolean(descriptor.scriptSetup)
  return template
}

module.exports = { Template, blocksOf, splitComponent, templateOf }
