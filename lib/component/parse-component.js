'use strict'
// parseComponent: makes a descriptor of the blocks that the core finds.

const { engineHandlers } = require('../core/engine')
const { bareCopy, read, write } = require('../core/objects')
const { Command, Flag, Limit } = require('../core/protocol')
const { handlerTable } = require('../core/session')
const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { isDevelopment, requireString, settingsFor } = require('../template/options')
const { targetOf } = require('../core/vue/version')

/** @typedef {import('../core/objects').Dictionary} Dictionary */

/** @param {Dictionary} options */
function flagsOf(options) {
  let flags = 0
  if (isDevelopment()) flags |= options.outputSourceRange ? Flag.DEVELOPMENT | Flag.RANGES : Flag.DEVELOPMENT
  if (options.corrections) flags |= Flag.CORRECTIONS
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
    super(source, flagsOf(options), HANDLERS, Boolean(options.outputSourceRange))
    this.pad = options.pad
    this.target = targetOf(options.vueVersion)
    /** @type {string | undefined} */
    this.blanked = undefined
    /** @type {Dictionary} */
    this.block = {}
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
    const knowsSetup = this.target.patch === Limit.VUE_PATCH
    const setup = knowsSetup && block.type === 'script' && read(block.attrs, 'setup')
    if (setup) block.setup = setup
    if (block.type === 'style') this.descriptor.styles.push(block)
    else this.descriptor[setup ? 'scriptSetup' : block.type] = block
  }
}

/**
 * @param {Dictionary} block
 * @param {Dictionary} attrs
 */
function addKnownAttributes(block, attrs) {
  for (const name of Object.keys(attrs)) {
    if (name === 'lang') block.lang = attrs.lang === true ? '' : attrs.lang
    else if (name === 'scoped') block.scoped = true
    else if (name === 'module') block.module = attrs.module
  }
}

const blockHandlers = {
  BLOCK(/** @type {ComponentSplit} */ job) {
    const [type, isKnown, start] = [job.string(), job.word(), job.word()]
    const attrs = {}
    for (let count = job.word(); count > 0; count--) write(attrs, job.string(), job.string() || true)
    job.block = { type, content: '', start, end: 0, attrs }
    const src = read(attrs, 'src')
    if (typeof src === 'string') job.block.src = src
    if (!isKnown) return job.descriptor.customBlocks.push(job.block)
    addKnownAttributes(job.block, attrs)
    return job.file(job.block)
  },

  BLOCK_END(/** @type {ComponentSplit} */ job) {
    const [end, content, lines] = [job.word(), job.string(), job.word()]
    job.block.end = end
    job.block.content = job.pad && job.block.type !== 'template' ? job.padding(lines) + content : content
  }
}

const HANDLERS = handlerTable(engineHandlers, diagnosticHandlers, blockHandlers)

/**
 * @param {string} source
 * @param {object} [options]
 */
function parseComponent(source, options) {
  requireString(source, 'source of a component')
  const job = new ComponentSplit(source, bareCopy(options))
  job.run(Command.PARSE_COMPONENT, settingsFor(job.target))
  job.descriptor.errors = job.errors
  return job.descriptor
}

module.exports = { parseComponent }
