'use strict'
// One job of the core: starts it, replays its journal and answers its questions.

const backend = require('./backend')
const { message } = require('./message')
const { Op, Outbox, Status } = require('./protocol')

/**
 * @typedef {Record<string, any>} Node a node of the AST, which hooks may have filled with anything
 * @typedef {Array<number | string>} Settings a number is written as one unit
 * @typedef {Partial<Record<keyof typeof Op, (session: any) => unknown>>} Handlers
 *
 * @typedef {object} HandlerTable
 * @property {Array<(session: Session) => unknown>} byOp
 * @property {typeof message} reply where the handler of a question writes
 */

const { STATUS_AT, COUNT_AT, HEADER_WORDS } = Outbox
const EMPTY = /** @type {never[]} */ ([])

/** @type {Int32Array & { owner?: Session }} copies of this module share the addon, so it says who uses it */
const outbox = backend.outbox

/**
 * All that one kind of session can replay.
 * @param {Handlers[]} groups
 * @returns {HandlerTable}
 */
function handlerTable(...groups) {
  const byName = Object.assign({}, ...groups)
  return { byOp: Object.keys(Op).map(name => byName[name]), reply: message }
}

/**
 * A table that loads more handlers when a job first needs one that it lacks.
 * @param {Handlers} usual none of them answers a question
 * @param {() => Handlers} loadOthers
 * @returns {HandlerTable}
 */
function growingHandlerTable(usual, loadOthers) {
  const table = handlerTable(usual)
  function grow() {
    Object.assign(table.byOp, handlerTable(usual, loadOthers()).byOp)
    // After Jest has reset its modules, the new handlers write to a new copy.
    table.reply = require('./message').message
    return table.byOp
  }
  table.byOp = table.byOp.map((handler, op) => handler || (session => grow()[op](session)))
  return table
}

/** @param {string} problem */
const malformed = problem => new Error(`A compiler hook left a malformed tree: ${problem}.`)

class Session {
  /**
   * @param {string} source
   * @param {number} flags
   * @param {HandlerTable} handlers
   */
  constructor(source, flags, handlers) {
    this.source = source
    this.flags = flags
    this.handlers = handlers
    this.text = ''
    this.words = outbox
    this.at = 0
    this.end = 0
    /** @type {Int32Array | undefined} set by the backend for a journal that the outbox cannot hold */
    this.overflow = undefined
    /** @type {string | undefined} */
    this.code = undefined
    /** @type {Node[]} by id */
    this.nodes = EMPTY
  }

  word() {
    return this.words[this.at++]
  }

  string() {
    return /** @type {string} */ (this.optionalString())
  }

  optionalString() {
    const start = this.words[this.at++]
    const length = this.words[this.at++]
    if (length < 0) return undefined
    return start >= 0 ? this.source.slice(start, start + length) : this.text.slice(~start, ~start + length)
  }

  range() {
    return { start: this.word(), end: this.word() }
  }

  node() {
    return this.nodes[this.words[this.at++]]
  }

  /** @param {string} text */
  replay(text) {
    this.end = HEADER_WORDS + outbox[COUNT_AT]
    this.words = this.overflow || outbox
    this.overflow = undefined
    this.text = text
    this.at = HEADER_WORDS
    const { byOp } = this.handlers
    while (this.at < this.end) byOp[this.words[this.at++]](this)
  }

  /** Keeps what is left to replay, as another job is about to write over it. */
  vacateOutbox() {
    if (this.words === outbox && this.at < this.end) this.words = outbox.slice(0, this.end)
  }

  /**
   * Called by the backend.
   * @param {string} text
   */
  answer(text) {
    this.replay(text)
    return this.handlers.reply.finish()
  }

  /**
   * User code can start a job wherever it runs during another: in a hook, a getter, a setter or the console.
   * @param {number} command
   * @param {Settings} settings
   * @returns {boolean} false if the job met a limit, which is then its last diagnostic
   */
  run(command, settings) {
    const outer = outbox.owner
    if (outer) outer.vacateOutbox()
    outbox.owner = this
    try {
      return outer
        ? outer.handlers.reply.preserving(() => this.runAlone(command, settings))
        : this.runAlone(command, settings)
    } finally {
      outbox.owner = outer
    }
  }

  /**
   * @param {number} command
   * @param {Settings} settings
   */
  runAlone(command, settings) {
    const text = settings.length
      ? backend.run(
          this,
          command,
          this.flags,
          this.source,
          encodedConstants.get(settings) || encode(settings)
        )
      : backend.run(this, command, this.flags, this.source)
    const status = outbox[STATUS_AT]
    if (status === Status.OUT_OF_MEMORY) throw new RangeError('The template compiler ran out of memory.')
    if (status === Status.MALFORMED_TREE) throw malformed('it is cyclic, too deep, or lacks a required field')
    if (status === Status.UNKNOWN_COMMAND)
      throw new Error('The compiled core is not that of this release. Build it again.')
    if (outbox[COUNT_AT] === 0) this.code = text
    else this.replay(text)
    return status === Status.OK
  }
}

/** @type {WeakMap<Settings, Uint16Array>} */
const encodedConstants = new WeakMap()

/**
 * For a list that many jobs use as it is: it is encoded once.
 * @param {Settings} settings
 */
function constantSettings(settings) {
  encodedConstants.set(
    settings,
    message.preserving(() => encode(settings).slice(0, message.length))
  )
  return settings
}

/** @param {Settings} settings */
function writeSettings(settings) {
  const constant = encodedConstants.get(settings)
  if (constant) return message.append(constant)
  for (const value of settings) {
    if (typeof value === 'string') message.string(value)
    else message.unit(value)
  }
  return message
}

/** @param {Settings} settings */
function encode(settings) {
  message.begin()
  return writeSettings(settings).finish()
}

/**
 * @param {Settings} settings
 * @param {number} setting
 * @param {{ start: number, end: number }} block one that is never closed ends at 0
 */
function addRange(settings, setting, { start, end }) {
  const last = Math.max(start, end)
  settings.push(setting, start & 0xffff, start >>> 16, last & 0xffff, last >>> 16)
}

module.exports = {
  Session,
  addRange,
  constantSettings,
  growingHandlerTable,
  handlerTable,
  malformed,
  writeSettings
}
