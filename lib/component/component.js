'use strict'
// One component on its way through the steps: its blocks, its settings, and what the steps have to report.

const fs = require('fs')
const { tipText } = require('../core/corrections')
const { IN_BUILDS } = require('../core/corrections/component')
const { isUnset, mendsFaults } = require('../core/reading')
const { decode } = require('../source/decode')
const { diagnosticAt } = require('../source/diagnostic')
const { Origin } = require('../source/origin')
const { SourceFile } = require('../source/source-file')
const { isDevelopment, requireString } = require('../template/options')
const { resolveSource } = require('./blocks/external')
const { splitComponent, tagOf } = require('./blocks/split')
const { isIdTaken, pathFrom, shortPathOf } = require('./scope-path')
const { descriptorOf } = require('./script/descriptor')

/**
 * @typedef {import('../../types/component').Block} Block
 * @typedef {import('../../types/component').Diagnostic} Diagnostic
 * @typedef {import('../../types/component').ComponentOptions} Options
 * @typedef {{ msg: string, start: number, end: number }} Located
 */

/** @param {Options} options */
function refuseImpossibleMix({ assets, adapter: { commonJs, request } = {} }) {
  if (commonJs && assets === 'import')
    throw new TypeError("A CommonJS module cannot import assets. Leave out `assets`, or give 'require'.")
  if (commonJs && request) throw new TypeError('An adapter with `commonJs` cannot have `request`.')
}

class Component {
  /**
   * @param {string} source
   * @param {Options} options
   */
  constructor(source, options) {
    requireString(source, 'source of a component')
    refuseImpossibleMix(options)
    const { filename = 'anonymous.vue', isProduction = !isDevelopment(), adapter = {} } = options
    this.file = new SourceFile(filename, source)
    this.options = options
    this.adapter = adapter
    this.isProduction = isProduction
    this.wantsMap = Boolean(options.sourceMap || options.coverage)
    this.importsAssets = options.assets !== 'require' && !adapter.commonJs
    /** @type {Diagnostic[]} */
    this.errors = []
    /** @type {Diagnostic[]} */
    this.tips = []
    /** @type {string[]} */
    this.dependencies = []
    /** @type {string[]} */
    this.missingDependencies = []
    /** @private @type {import('./blocks/split').Blocks | undefined} */
    this.knownBlocks = undefined
    /** @private @type {ReturnType<typeof descriptorOf> | undefined} */
    this.knownDescriptor = undefined
    /** @private */
    this.knownPath = ''
  }

  /** A block that comes from `src` needs no component to be split. */
  get blocks() {
    if (this.knownBlocks) return this.knownBlocks
    const { file, options, root, isProduction } = this
    if (options.id) return (this.knownBlocks = splitComponent(file.text, options))
    /** @param {string} path */
    const splitAs = path => splitComponent(file.text, options, { path, coversSource: isProduction })
    const blocks = (this.knownBlocks = splitAs(this.shortPath))
    const scoped = options.scoped !== false && blocks.styles.find(style => style.attrs.scoped)
    if (!scoped || !mendsFaults(options.corrections)) return blocks
    if (!isIdTaken(root, file.name, isProduction ? file.text : undefined)) return blocks
    if (this.givesTips) this.report('tip', { msg: tipText(IN_BUILDS.SHARED_SCOPE), ...tagOf(scoped) })
    return (this.knownBlocks = splitAs(pathFrom(root, file.name)))
  }

  /** Whether a mended fault gets a tip. */
  get givesTips() {
    return !this.isProduction && isUnset(this.options.corrections)
  }

  get root() {
    return this.options.root || process.cwd()
  }

  get descriptor() {
    if (this.knownDescriptor) return this.knownDescriptor
    return (this.knownDescriptor = descriptorOf(this.file, this.blocks, this.options.corrections))
  }

  get shortPath() {
    return this.knownPath || (this.knownPath = shortPathOf(this.root, this.file.name))
  }

  get id() {
    return this.options.id || this.blocks.id
  }

  get isScoped() {
    return this.options.scoped !== false && this.blocks.styles.some(style => style.attrs.scoped)
  }

  /** @returns {import('../../types/component').Whole} */
  get whole() {
    return { id: this.id, isScoped: this.isScoped, hasStyles: this.blocks.styles.length > 0 }
  }

  /** @param {Block} block */
  requestFor(block) {
    const { request } = this.adapter
    return request && request(block, this.whole)
  }

  /**
   * @param {'error' | 'tip'} severity
   * @param {Located} found
   * @param {SourceFile} [file]
   */
  report(severity, found, file = this.file) {
    const list = severity === 'tip' ? this.tips : this.errors
    list.push(diagnosticAt(file, found, found.msg))
  }

  /**
   * Reports an error at the start tag of a block.
   * @param {Block} block
   * @param {string} msg
   */
  fail(block, msg) {
    this.report('error', { msg, ...tagOf(block) })
  }

  /**
   * Where the text of a block is. The file that `src` names is read.
   * @param {Block} block
   * @returns {Origin | undefined} undefined after an error
   */
  originOf(block) {
    if (!block.src) return new Origin(this.file, block)
    try {
      const { resolve } = this.adapter
      const name = (resolve && resolve(block.src, this.file.name)) || resolveSource(block.src, this.file.name)
      this.dependOn({ dependencies: [name] })
      return new Origin(new SourceFile(name, decode(fs.readFileSync(name))))
    } catch (/** @type {any} */ error) {
      this.fail(block, `Cannot read ${JSON.stringify(block.src)}: ${error.message.split('\n')[0]}`)
      return undefined
    }
  }

  /**
   * What the adapter makes of a block. It may throw.
   * @param {Block} block
   * @param {Origin} origin
   */
  preprocess(block, { text, file }) {
    const { preprocess } = this.adapter
    return preprocess && preprocess({ ...block, content: text }, file.name)
  }

  /** @param {{ dependencies?: string[], missingDependencies?: string[] }} files */
  dependOn({ dependencies = [], missingDependencies = [] }) {
    if (dependencies.length) this.dependencies = [...new Set([...this.dependencies, ...dependencies])]
    if (missingDependencies.length)
      this.missingDependencies = [...new Set([...this.missingDependencies, ...missingDependencies])]
  }
}

module.exports = { Component }
