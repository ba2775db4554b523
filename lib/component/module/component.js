'use strict'
// One component on its way through the steps: its blocks, its settings, and what the steps have to report.

const fs = require('fs')
const { createRequire } = require('module')
const path = require('path')
const { diagnosticAt } = require('../../source/diagnostic')
const { Origin } = require('../../source/origin')
const { SourceFile } = require('../../source/source-file')
const { isDevelopment, requireString } = require('../../template/options')
const { parse } = require('../parse')
const { blocksOf } = require('./blocks')
const { scopeIdOf, shortPathOf } = require('./scope-id')

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').Diagnostic} Diagnostic
 * @typedef {import('../../../types/component').ComponentOptions} Options
 */

/**
 * @param {string} src
 * @param {string} filename of the component
 */
function resolveSource(src, filename) {
  const beside = path.resolve(path.dirname(filename), src)
  if (src.startsWith('.') || fs.existsSync(beside)) return beside
  return createRequire(path.resolve(filename)).resolve(src.replace(/^~/, ''))
}

class Component {
  /**
   * @param {string} source
   * @param {Options} options
   */
  constructor(source, options) {
    requireString(source, 'source of a component')
    const { filename = 'anonymous.vue', isProduction = !isDevelopment(), adapter = {} } = options
    this.file = new SourceFile(filename, source)
    this.options = options
    this.adapter = adapter
    this.isProduction = isProduction
    this.wantsMap = Boolean(options.sourceMap || options.coverage)
    /** @type {Diagnostic[]} */
    this.errors = []
    /** @type {Diagnostic[]} */
    this.tips = []
    /** @type {Set<string>} */
    this.dependencies = new Set()
    /** @type {Set<string>} */
    this.missingDependencies = new Set()
    /** @private @type {{ descriptor: any, blocks: ReturnType<typeof blocksOf> } | undefined} */
    this.parts = undefined
    /** @private */
    this.knownId = options.id
    /** @private */
    this.knownPath = ''
  }

  /** @private A block that comes from `src` needs no component to be split. */
  split() {
    if (this.parts) return this.parts
    const { corrections, vueVersion, compiler } = this.options
    const descriptor = parse({
      source: this.file.text,
      filename: this.file.name,
      sourceMap: false,
      compiler,
      compilerParseOptions: { outputSourceRange: true, corrections, vueVersion }
    })
    return (this.parts = { descriptor, blocks: blocksOf(descriptor) })
  }

  get descriptor() {
    return this.split().descriptor
  }

  get blocks() {
    return this.split().blocks
  }

  /** A script with effects may have handed its component to other code, which then needs it whole. */
  get isPure() {
    const { script } = this.blocks
    return this.adapter.isPure && (!script || script.isInert)
  }

  get shortPath() {
    return (
      this.knownPath || (this.knownPath = shortPathOf(this.options.root || process.cwd(), this.file.name))
    )
  }

  get id() {
    return this.knownId || (this.knownId = scopeIdOf(this.shortPath, this.file.text, this.isProduction))
  }

  get isScoped() {
    return this.options.scoped !== false && this.blocks.styles.some(style => style.attrs.scoped)
  }

  /** @returns {import('../../../types/component').Whole} */
  get whole() {
    return { id: this.id, isScoped: this.isScoped, hasStyles: this.blocks.styles.length > 0 }
  }

  /** @param {Block} block */
  requestFor(block) {
    const { request } = this.adapter
    return request && request(block, this.whole)
  }

  /**
   * @param {{ start: number, end?: number }} range in the component's file
   * @param {string} msg
   */
  fail({ start, end = start }, msg) {
    this.errors.push(diagnosticAt(this.file, { start, end }, msg))
  }

  /**
   * The start tag of a block.
   * @param {Pick<Block, 'tag' | 'start'>} block
   */
  tagOf({ tag, start }) {
    return { start: Math.max(0, this.file.text.lastIndexOf(`<${tag}`, start - 1)), end: start }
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
      this.dependencies.add(name)
      return new Origin(new SourceFile(name, fs.readFileSync(name, 'utf8').replace(/^\ufeff/, '')))
    } catch (/** @type {any} */ error) {
      this.fail(
        this.tagOf(block),
        `Cannot read ${JSON.stringify(block.src)}: ${error.message.split('\n')[0]}`
      )
      return undefined
    }
  }

  /**
   * @param {Block} block
   * @param {Origin} origin
   */
  preprocess(block, { text, file }) {
    const { preprocess } = this.adapter
    return preprocess && preprocess({ ...block, content: text }, file.name)
  }

  /** @param {{ dependencies?: string[], missingDependencies?: string[] }} files */
  dependOn({ dependencies = [], missingDependencies = [] }) {
    for (const name of dependencies) this.dependencies.add(name)
    for (const name of missingDependencies) this.missingDependencies.add(name)
  }

  get report() {
    const { errors, tips, dependencies, missingDependencies } = this
    return { errors, tips, dependencies: [...dependencies], missingDependencies: [...missingDependencies] }
  }
}

module.exports = { Component }
