'use strict'
// parseComponent: makes a descriptor of the blocks that the core finds.

const { engineHandlers } = require('../core/engine')
const { bareCopy, given, read, write } = require('../core/objects')
const { Command, Flag, Limit, Severity } = require('../core/protocol')
const { readingFlags } = require('../core/reading')
const { handlerTable } = require('../core/session')
const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { isDevelopment, requireString, settingsFor } = require('../template/options')
const { targetOf } = require('../core/vue/version')

/** @typedef {import('../core/objects').Dictionary} Dictionary */

// Reading NODE_ENV is slow, and matters only for the errors. Only a larger source can have too many to collect.
const SMALL_SOURCE = 1 << 16

/**
 * @param {string} source
 * @param {Dictionary} options
 */
function flagsOf(source, options) {
  let flags = readingFlags(options.corrections)
  if (source.length < SMALL_SOURCE || isDevelopment())
    flags |= options.outputSourceRange ? Flag.DEVELOPMENT | Flag.RANGES : Flag.DEVELOPMENT
  if (options.deindent === true) flags |= Flag.DEINDENT_ALL
  if (options.deindent === false) flags |= Flag.DEINDENT_NONE
  if (options.pad && options.pad !== 'space') flags |= Flag.COUNT_LINES
  return flags
}

class ComponentSplit extends ReportingSession {
  /**
   * @param {string} source
   * @param {Dictionary} options a bare copy
   */
  constructor(source, options) {
    super(source, flagsOf(source, options), HANDLERS, Boolean(options.outputSourceRange))
    this.pad = options.pad
    this.target = targetOf(options.vueVersion)
    /** @type {string | undefined} */
    this.blanked = undefined
    /** @type {Dictionary} */
    this.block = {}
    /** @type {any[]} all blocks, in the order of the file */
    this.found = []
    /** @type {Dictionary} */
    this.descriptor = {
      source,
      filename: 'anonymous.vue',
      template: null,
      script: null,
      scriptSetup: null,
      styles: [],
      customBlocks: [],
      cssVars: [],
      errors: [],
      shouldForceReload: null
    }
  }

  /** @type {ReportingSession['report']} */
  report(severity, msg, start, end) {
    if (severity !== Severity.ERROR || isDevelopment()) super.report(severity, msg, start, end)
  }

  /**
   * Text that keeps a block's content at its line, or at its offset, in the file.
   * @param {number} lines
   */
  padding(lines) {
    const { type, start } = this.block
    if (this.pad === 'space') {
      if (!this.blanked) this.blanked = this.source.replace(/.+/g, line => ' '.repeat(line.length))
      return this.blanked.slice(0, start)
    }
    return (type === 'script' && !read(this.block, 'lang') ? '//\n' : '\n').repeat(lines)
  }

  /** @param {Dictionary} block a template, script or style */
  file(block) {
    const { descriptor } = this
    const { type, attrs } = block
    if (type === 'template') descriptor.template = block
    else if (type === 'style') descriptor.styles.push(block)
    else if (type !== 'script') descriptor[type] = block
    else if (this.target.patch === Limit.VUE_PATCH && given(attrs, 'setup', attrs.setup)) {
      block.setup = attrs.setup
      descriptor.scriptSetup = block
    } else descriptor.script = block
  }
}

/**
 * @param {Dictionary} block
 * @param {number} isKnown a custom block has only `src`
 */
function addKnownAttributes(block, isKnown) {
  const { attrs } = block
  const src = given(attrs, 'src', attrs.src)
  if (typeof src === 'string') block.src = src
  if (!isKnown) return
  for (const name of Object.keys(attrs)) {
    if (name === 'lang') block.lang = attrs.lang === true ? '' : attrs.lang
    else if (name === 'scoped') block.scoped = true
    else if (name === 'module') block.module = attrs.module
  }
}

const blockHandlers = {
  BLOCK(/** @type {ComponentSplit} */ job) {
    const type = job.string()
    const isKnown = job.word()
    const block = (job.block = { type, content: '', start: job.word(), end: 0, attrs: {} })
    const count = job.word()
    job.found.push(block)
    for (let index = 0; index < count; index++) write(block.attrs, job.string(), job.string() || true)
    if (count > 0) addKnownAttributes(block, isKnown)
    if (isKnown) job.file(block)
    else job.descriptor.customBlocks.push(block)
  },

  BLOCK_END(/** @type {ComponentSplit} */ job) {
    job.block.end = job.word()
    const content = job.string()
    const lines = job.word()
    job.block.content = job.pad && job.block.type !== 'template' ? job.padding(lines) + content : content
  }
}

const HANDLERS = handlerTable(engineHandlers, diagnosticHandlers, blockHandlers)

/**
 * @param {string} source
 * @param {Dictionary} options a bare copy
 */
function split(source, options) {
  const job = new ComponentSplit(source, options)
  job.run(Command.PARSE_COMPONENT, settingsFor(job.target))
  job.descriptor.errors = job.errors
  return job
}

/**
 * @param {string} source
 * @param {object} [givenOptions]
 */
function parseComponent(source, givenOptions) {
  requireString(source, 'source of a component')
  const options = bareCopy(givenOptions)
  const job = split(source, options)
  if (!job.corrections) return job.descriptor
  options.corrections = false
  const { descriptor, tips } = require('./blocks/mends').settleSplit(job, split(source, options))
  if (tips.length && isDevelopment())
    descriptor.tips = options.outputSourceRange ? tips : tips.map(tip => Object(tip).msg)
  return descriptor
}

module.exports = { parseComponent }
