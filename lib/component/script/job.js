'use strict'
// One job of the core on a component's scripts, and what it gathers.

const { BINDING_NAMES } = require('../../core/bindings')
const { tipsOn } = require('../../core/corrections')
const { engineHandlers } = require('../../core/engine')
const { message } = require('../../core/message')
const { Severity } = require('../../core/protocol')
const { Session, handlerTable } = require('../../core/session')
const { TypeModules } = require('./type-modules')

/**
 * @typedef {{ msg: string, start: number, end: number }} Fault
 * @typedef {{ isType: boolean, imported: string, source: string, isFromSetup: boolean, isUsedInTemplate: boolean }} Import
 * @typedef {{ head: import('../../source/origin').Range, closingBrace: number }} SetupFunction in the code
 * @typedef {{ name: string, code: string, isNeeded: boolean, starts: number[] }} TypedProp with the offsets of its member and its default
 */

const NOT_SETUP = { value: false }

class ScriptJob extends Session {
  /**
   * @param {string} source
   * @param {number} flags
   * @param {string} [filename] which imported types are looked for from
   * @param {import('../../core/session').HandlerTable} [handlers]
   */
  constructor(source, flags, filename = '', handlers = HANDLERS) {
    super(source, flags, handlers)
    this.filename = filename
    this.mappings = ''
    /** A set of Fact. */
    this.facts = 0
    /** @type {Record<string, string> | undefined} */
    this.bindings = undefined
    /** @type {Record<string, Import> | undefined} */
    this.imports = undefined
    /** @type {string[]} */
    this.names = []
    /** @type {string[]} */
    this.importedMacros = []
    /** @type {import('../../core/diagnostics').NotedPlace[]} */
    this.corrections = []
    /** @type {Fault[]} on what no reading mends */
    this.otherTips = []
    /** @type {TypedProp[] | undefined} if they are asked for */
    this.typedProps = undefined
    /** @type {SetupFunction | undefined} */
    this.setupFunction = undefined
    /** @type {Fault | undefined} */
    this.fault = undefined
    /** @type {TypeModules | undefined} */
    this.modules = undefined
  }

  /** @returns {Fault[]} */
  get tips() {
    if (this.corrections.length === 0) return this.otherTips
    return [.../** @type {Fault[]} */ (tipsOn(this.corrections)), ...this.otherTips]
  }

  get dependencies() {
    return this.modules ? this.modules.dependencies : []
  }

  get missingDependencies() {
    return this.modules ? this.modules.missingDependencies : []
  }
}

/** @param {ScriptJob} job */
function modulesOf(job) {
  if (!job.modules) job.modules = new TypeModules(job.filename)
  return job.modules
}

/** @type {Record<string, (job: ScriptJob) => unknown>} */
const scriptHandlers = {
  CODE: job => (job.code = job.string()),
  MAPPINGS: job => (job.mappings = job.string()),
  SCRIPT_FACTS: job => (job.facts = job.word()),
  SETUP_FUNCTION: job => (job.setupFunction = { head: job.range(), closingBrace: job.word() }),
  NAME: job => job.names.push(job.string()),
  MACRO_IMPORT: job => job.importedMacros.push(job.string()),
  CORRECTION: job => job.corrections.push({ correction: job.word(), start: job.word(), end: job.word() }),
  FAULT: job => (job.fault = { start: job.word(), end: job.word(), msg: job.string() }),

  TYPED_PROP(job) {
    job.typedProps = job.typedProps || []
    job.typedProps.push({
      name: job.string(),
      code: job.string(),
      isNeeded: Boolean(job.word()),
      starts: [job.word(), job.word()]
    })
  },

  BINDINGS(job) {
    // Without a prototype it is a hash table to V8, which would otherwise build a new layout for each name.
    const bindings = Object.create(null)
    if (job.word()) Object.defineProperty(bindings, '__isScriptSetup', NOT_SETUP)
    for (let count = job.word(); count > 0; count--) bindings[job.string()] = BINDING_NAMES[job.word()]
    job.bindings = Object.setPrototypeOf(bindings, Object.prototype)
  },

  IMPORT(job) {
    const imports = job.imports || (job.imports = Object.create(null))
    imports[job.string()] = {
      isType: Boolean(job.word()),
      imported: job.string(),
      source: job.string(),
      isFromSetup: Boolean(job.word()),
      isUsedInTemplate: Boolean(job.word())
    }
  },

  // The template is read only for its names. Its own faults are reported when it is compiled.
  DIAGNOSTIC(job) {
    const [severity, start, end, msg] = [job.word(), job.word(), job.word(), job.string()]
    if (severity === Severity.TIP) job.otherTips.push({ msg, start, end })
    if (severity === Severity.LIMIT)
      job.fault = { start: Math.max(0, start), end: Math.max(0, start, end), msg }
  },

  IS_SERVER: () => message.begin().flag(false),

  FIND_MODULE(job) {
    const [importer, request] = [job.string(), job.string()]
    const { file, reason } = modulesOf(job).find(request, importer)
    message.begin().string(file).string(reason)
  },

  READ_MODULE(job) {
    const { dialect, text } = modulesOf(job).read(job.string())
    message.begin().unit(dialect).string(text)
  },

  RECALL_EXPORTS(job) {
    const exported = modulesOf(job).recallExports(job.string())
    message.begin().flag(exported)
    for (const list of exported ? [exported.names, exported.stars] : []) {
      message.number(list.length)
      for (const item of list) message.string(item)
    }
  },

  NOTE_EXPORTS(job) {
    const list = () => Array.from({ length: job.word() }, () => job.string())
    modulesOf(job).noteExports(job.string(), { names: list(), stars: list() })
    message.begin()
  }
}

const HANDLERS = handlerTable(engineHandlers, scriptHandlers)

module.exports = { ScriptJob, scriptHandlers }
