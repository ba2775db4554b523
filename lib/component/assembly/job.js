'use strict'
// The job that compiles a component's blocks and prints its module. src/component/compile.h has its steps.

const { tipsOn } = require('../../core/corrections')
const { message } = require('../../core/message')
const { Command, Flag, Piece, Setting, Severity } = require('../../core/protocol')
const { isDefaultReading } = require('../../core/reading')
const { addRange, handlerTable, writeSettings } = require('../../core/session')
const { targetOf } = require('../../core/vue/version')
const { Origin } = require('../../source/origin')
const { mapOf } = require('../../source/single-map')
const { environmentHandlers } = require('../../template/tree/environment')
const { isDeindented } = require('../blocks/split')
const { ScriptJob, scriptHandlers } = require('../script/job')
const { addBlocks, flagsOf, moveToFile, settingsOf } = require('../script/run')
const { scriptOf, scriptOptions } = require('../steps/script')
const { isScoped } = require('../steps/style')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../steps/script').Script} Script
 * @typedef {import('../../../types/component').CompiledBlock} Block
 * @typedef {import('../../source/edits').Code} Code
 *
 * @typedef {object} Tasks what the job compiles before it asks for the layout
 * @property {string} [scriptName] the variable for the script's default export, if the job compiles the script
 * @property {Block[]} styles they get their `code` and `map`
 *
 * @typedef {string | Code | { kind: number, code: string }} ModulePiece src/component/print.h has the kinds
 *
 * @typedef {object} Layout
 * @property {ModulePiece[]} pieces
 * @property {import('../../template/compile-template').TemplatePlan} [templatePlan] if the job compiles the template
 */

class ComponentJob extends ScriptJob {
  /**
   * @param {Component} component
   * @param {Tasks | undefined} tasks without them, the job only prints
   * @param {(script: Script | undefined) => Layout} layOut
   */
  constructor(component, tasks, layOut) {
    const { file, blocks, isProduction, options } = component
    const flags = flagsOf(blocks.script && blocks.script.lang, {
      isProd: isProduction,
      corrections: options.corrections
    })
    super(tasks ? file.text : '', component.wantsMap ? flags | Flag.SOURCE_MAP : flags, file.name, HANDLERS)
    this.component = component
    this.tasks = tasks || { styles: [] }
    this.layOut = layOut
    /** How many of the script and the styles are done. */
    this.partsDone = 0
    /** @type {Script | undefined} */
    this.script = undefined
    this.scriptEnd = 0
    /** @type {Block | undefined} the style or the template that the diagnostics are about */
    this.block = undefined
    /** @type {Origin | undefined} */
    this.origin = undefined
    /** @type {string | undefined} the limit that the job has met */
    this.limit = undefined
    /** Whether the template has an error, or the default reading has mended it, which a job of its own settles. */
    this.isUnsettled = false
    /** The flags of the template, once the job has come to it. */
    this.templateFlags = 0
    this.map = component.wantsMap ? mapOf(file.name, file.text, '') : undefined
  }

  /** @returns {boolean} false if it met a limit */
  compile() {
    const { component, tasks } = this
    const options = scriptOptions(component, tasks.scriptName)
    const settings = tasks.scriptName ? settingsOf(component.descriptor, options) : []
    if (tasks.scriptName) {
      const { plain, setup } = component.blocks
      addBlocks(settings, component.descriptor)
      if (plain && !setup && isDeindented(plain)) settings.push(Setting.DEINDENT_PLAIN)
    }
    if (tasks.styles.length && !tasks.scriptName)
      for (const expression of component.descriptor.cssVars) settings.push(Setting.CSS_VARIABLE, expression)
    if (tasks.styles.length) settings.push(Setting.STYLE, `data-v-${component.id}`, 0, 0)
    if (tasks.styles.length && targetOf(component.options.vueVersion).isBefore27)
      settings.push(Setting.OLD_KEYFRAMES)
    for (const style of tasks.styles) {
      addRange(settings, Setting.STYLE_BLOCK, style)
      settings.push(Number(isScoped(component, style)))
    }
    const isComplete = this.run(Command.COMPILE_COMPONENT, settings)
    if (isComplete) this.reportMends()
    return isComplete
  }

  finishScript() {
    const { component } = this
    const { file, blocks } = component
    const block = /** @type {Block} */ (blocks.script)
    if (!blocks.setup) moveToFile(this, () => new Origin(file, block))
    const subject = {
      file,
      lang: String(block.lang),
      defaultName: this.tasks.scriptName,
      mustBeRead: Boolean(blocks.setup)
    }
    const script = scriptOf(component, this, subject)
    script.isInJob = !script.error
    script.padding = blocks.setup ? 0 : block.line
    return script
  }

  /**
   * @param {'error' | 'tip'} severity
   * @param {import('../../core/diagnostics').Ranged} found in the block that is being compiled
   */
  report(severity, found) {
    this.origin = this.origin || this.originOfBlock()
    this.component.report(severity, this.origin.locate(found))
  }

  /** Ends the work on a block. The script's tips go with the script, which may yet stand apart. */
  reportMends() {
    if (this.corrections.length === 0) return
    if (this.block && this.flags & Flag.NOTE_CORRECTIONS)
      for (const tip of tipsOn(this.corrections)) this.report('tip', tip)
    this.corrections = []
  }

  /** @param {Block | undefined} block */
  turnTo(block) {
    this.reportMends()
    this.block = block
    this.origin = this.code = undefined
    this.mappings = ''
  }

  /** The core reads a style as it is saved. */
  originOfBlock() {
    const block = /** @type {Block} */ (this.block)
    const { file } = this.component
    const { start, end } = block
    return new Origin(
      file,
      block.type === 'style' ? { content: file.text.slice(start, end), start, end } : block
    )
  }

  /** @param {NonNullable<Code['map']>} map of a piece, whose sources and names join the module's */
  writeMap({ mappings, sources, sourcesContent = [], names = [] }) {
    const whole = /** @type {NonNullable<Code['map']>} */ (this.map)
    message.string(mappings).number(whole.names.length).number(sources.length)
    whole.names = whole.names.concat(names)
    sources.forEach((name, index) => {
      if (!whole.sources.includes(name))
        whole.sourcesContent[whole.sources.push(name) - 1] = sourcesContent[index]
      message.number(whole.sources.indexOf(name))
    })
  }

  /** @param {ModulePiece} piece */
  writePiece(piece) {
    if (typeof piece === 'string') return message.unit(Piece.TEXT).string(piece)
    if ('kind' in piece) return message.unit(piece.kind).string(piece.code)
    const map = this.map && piece.map
    message.unit(map ? Piece.MAPPED_TEXT : Piece.TEXT).string(piece.code)
    return map && this.writeMap(map)
  }
}

/** @param {number} offset */
const known = offset => (offset < 0 ? undefined : offset)

/** @type {Record<string, (job: ComponentJob) => unknown>} */
const componentHandlers = {
  DIAGNOSTIC(job) {
    const [severity, start, end, msg] = [job.word(), known(job.word()), known(job.word()), job.string()]
    if (severity === Severity.LIMIT) return (job.limit = msg)
    // For the script, the template is read only for its names, which gives no tips.
    if (!job.block)
      return severity === Severity.TIP && job.otherTips.push({ msg, start: Number(start), end: Number(end) })
    if (severity === Severity.CONSOLE) return require('../../core/vue/console').warn(msg)
    if (severity !== Severity.TIP && job.templateFlags) job.isUnsettled = true
    job.report(severity === Severity.TIP ? 'tip' : 'error', { msg, start, end })
  },

  CORRECTION(job) {
    job.corrections.push({ correction: job.word(), start: known(job.word()), end: known(job.word()) })
    if (isDefaultReading(job.templateFlags)) job.isUnsettled = true
  },

  PART_END(job) {
    const { block, code, map, tasks } = job
    if (block) {
      block.code = code || ''
      block.map = map && code !== undefined ? mapOf(map.sources[0], job.source, job.mappings) : undefined
    } else if (tasks.scriptName) job.script = job.finishScript()
    job.turnTo(tasks.styles[job.partsDone++])
  },

  LAY_OUT(job) {
    const { pieces, templatePlan } = job.layOut(job.script)
    const { template } = job.component.blocks
    job.turnTo(template)
    message.begin().flag(templatePlan)
    if (templatePlan && template) {
      job.templateFlags = templatePlan.flags
      message
        .number(templatePlan.flags)
        .number(template.start)
        .number(template.end)
        .flag(isDeindented(template))
      for (const settings of templatePlan.settings) writeSettings(settings)
      message.unit(Setting.END)
    }
    for (const piece of pieces) job.writePiece(piece)
  },

  SCRIPT_END: job => (job.scriptEnd = job.word())
}

const HANDLERS = handlerTable(scriptHandlers, environmentHandlers, componentHandlers)

module.exports = { ComponentJob }
