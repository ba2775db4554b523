'use strict'
// Splits a .vue file into its blocks, with what the core knows of each and of the whole.

const { ReportingSession, diagnosticHandlers } = require('../../core/diagnostics')
const { engineHandlers } = require('../../core/engine')
const { LANGUAGE_NAMES } = require('../../core/languages')
const { given, write } = require('../../core/objects')
const { Command, Flag, Language, Setting } = require('../../core/protocol')
const { readingFlags } = require('../../core/reading')
const { handlerTable } = require('../../core/session')
const { targetOf } = require('../../core/vue/version')
const { settingsFor } = require('../../template/options')

/**
 * @typedef {import('../../../types/component').CompiledBlock} Block
 *
 * @typedef {object} SplitOptions
 * @property {boolean} [corrections]
 * @property {string} [vueVersion]
 * @property {any} [compiler] another one, whose blocks take the place of ours
 */

/** @type {Record<string, string>} */
const DEFAULT_LANGUAGES = { script: 'js', template: 'html', style: 'css' }

/**
 * @param {Block['type']} type
 * @param {string} tag
 * @param {Block['attrs']} attrs
 * @param {number} start
 * @returns {Block}
 */
function blockOf(type, tag, attrs, start) {
  const [lang, src] = [given(attrs, 'lang', attrs.lang), given(attrs, 'src', attrs.src)]
  return {
    type,
    tag,
    index: 0,
    lang: typeof lang === 'string' ? lang : DEFAULT_LANGUAGES[type],
    attrs,
    src: typeof src === 'string' ? src : undefined,
    content: '',
    start,
    end: start,
    tagStart: start,
    line: 0,
    request: undefined
  }
}

class Blocks {
  constructor() {
    /** @type {Block[]} in the order of the file, with those that a later one overrules */
    this.all = []
    /** @type {Block[]} those that Vue does not find, as their tag has capitals */
    this.passedOver = []
    /** @type {Block | undefined} */
    this.template = undefined
    /** @type {Block | undefined} */
    this.plain = undefined
    /** @type {Block | undefined} */
    this.setup = undefined
    /** @type {Block[]} */
    this.styles = []
    /** @type {Block[]} */
    this.customBlocks = []
    /** @type {import('../../core/diagnostics').Diagnostic[]} of reading the file as HTML */
    this.errors = []
    /** @type {any[]} on a split that the default has mended */
    this.tips = []
    this.mayDifferFromVue = false
    this.id = ''
    /** It occurs nowhere in the file. */
    this.freePrefix = '_sfc_'
  }

  /** The one that stands for both. */
  get script() {
    return this.setup || this.plain
  }

  /** @param {Block} block */
  add(block) {
    const { type, attrs } = block
    this.all.push(block)
    if (type === 'custom') block.index = this.customBlocks.push(block) - 1
    else if (type === 'style') block.index = this.styles.push(block) - 1
    else if (type === 'template') this.template = block
    else if (!given(attrs, 'setup', attrs.setup)) this.plain = block
    else this.setup = Object.assign(block, { src: undefined })
  }
}

class Split extends ReportingSession {
  /**
   * @param {string} source
   * @param {SplitOptions} options
   */
  constructor(source, { corrections }) {
    const notes = corrections ? Flag.NOTE_CORRECTIONS : 0
    super(source, Flag.DEVELOPMENT | Flag.RANGES | readingFlags(corrections) | notes, HANDLERS, true)
    this.blocks = new Blocks()
  }

  get found() {
    return this.blocks.all
  }

  get latest() {
    return this.blocks.all[this.blocks.all.length - 1]
  }
}

/** @type {Record<string, (job: Split) => unknown>} */
const splitHandlers = {
  BLOCK(job) {
    const [tag, isKnown, start] = [job.string(), job.word(), job.word()]
    /** @type {Block['attrs']} */
    const attrs = {}
    for (let count = job.word(); count > 0; count--) write(attrs, job.string(), job.string() || true)
    const type = !isKnown ? 'custom' : tag === 'template' ? 'template' : tag === 'script' ? 'script' : 'style'
    const block = blockOf(type, tag, attrs, start)
    if (!isKnown || tag === type) return job.blocks.add(block)
    job.blocks.all.push(block)
    job.blocks.passedOver.push(block)
  },

  BLOCK_TAG(job) {
    const block = job.latest
    block.tagStart = job.word()
    const language = job.word()
    if (language !== Language.OTHER && block.type !== 'custom') block.lang = LANGUAGE_NAMES[language]
    block.line = job.word()
  },

  BLOCK_END(job) {
    const block = job.latest
    block.end = Math.max(block.start, job.word())
    block.content = job.string()
    job.word()
  },

  COMPONENT_FACTS(job) {
    job.blocks.id = job.string()
    job.blocks.freePrefix += '$'.repeat(job.word())
  }
}

const HANDLERS = handlerTable(engineHandlers, diagnosticHandlers, splitHandlers)

/**
 * Another compiler's blocks keep what we know of those that start where they do.
 * @param {Blocks} ours
 * @param {any} descriptor
 */
function foreignBlocks(ours, { template, script, scriptSetup, styles, customBlocks, errors = [] }) {
  const known = new Map(ours.all.map(block => [block.start, block]))
  const blocks = Object.assign(new Blocks(), { errors, id: ours.id, freePrefix: ours.freePrefix })
  const byType = { template: [template], script: [script, scriptSetup], style: styles, custom: customBlocks }
  for (const [type, list] of Object.entries(byType)) {
    for (const { type: tag, attrs, content, src, start, end } of list.filter(Boolean)) {
      const block = blockOf(/** @type {Block['type']} */ (type), tag, attrs, start)
      const { tagStart, line, lang, attrs: written } = known.get(start) || block
      known.delete(start)
      if (written.lang === attrs.lang) block.lang = lang
      blocks.add(Object.assign(block, { content, src, end: Math.max(start, end), tagStart, line }))
    }
  }
  blocks.all = [...blocks.all, ...known.values()].sort((a, b) => a.start - b.start)
  blocks.passedOver = ours.passedOver.filter(({ start }) => known.has(start))
  return blocks
}

/**
 * @param {string} source
 * @param {SplitOptions} options
 * @param {{ path: string, coversSource: boolean }} [scope] what the id is to be made of
 */
function splitComponent(source, options, scope) {
  const { corrections, vueVersion, compiler } = options
  const settings = settingsFor(targetOf(vueVersion))
  if (scope) settings.push(Setting.SCOPE_PATH, scope.path, Number(scope.coversSource))
  const split = (/** @type {SplitOptions} */ reading) => {
    const job = new Split(source, reading)
    job.run(Command.SPLIT_COMPONENT, settings)
    return job
  }
  let job = split(options)
  if (job.corrections && !corrections)
    job = require('./mends').settleSplit(job, split({ corrections: false }))
  job.blocks.mayDifferFromVue = Boolean(job.corrections)
  job.blocks.errors = job.errors
  job.blocks.tips = job.tips
  if (!compiler) return job.blocks
  return foreignBlocks(
    job.blocks,
    compiler.parseComponent(source, { outputSourceRange: true, corrections, vueVersion })
  )
}

/**
 * The file that a `src` names, as a block.
 * @param {Block['type']} type
 * @param {Record<string, any>} attrs
 * @param {string} content
 */
const externalBlock = (type, attrs, content) =>
  Object.assign(blockOf(type, type, attrs, 0), { src: undefined, content, end: content.length })

/** @param {Pick<Block, 'tagStart' | 'start'>} block */
const tagOf = ({ tagStart, start }) => ({ start: tagStart, end: start })

/** @param {Block} block */
const isBlank = ({ src, content }) => !src && content.trimStart().length === 0

/** @param {Block} block */
const isDeindented = ({ content, start, end }) => content.length !== end - start

module.exports = { Blocks, externalBlock, isBlank, isDeindented, splitComponent, tagOf }
