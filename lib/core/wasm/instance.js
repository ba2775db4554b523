'use strict'
// One instance of the WebAssembly module, with its own memory and stack. The other half is src/binding/wasm.c.

const { lengthOf } = require('../message')
const { Limit, Outbox, Status, Wire } = require('../protocol')
const { textAccess } = require('./platform')

/** @typedef {import('../session').Session} Session */

const { STATUS_AT, COUNT_AT, HEADER_WORDS } = Outbox
const { LENGTH_UNITS } = Wire
const LEAVE = Symbol('leave')
const OUT_OF_MEMORY = Symbol('out of memory')

class Instance {
  /**
   * @param {WebAssembly.Module} module
   * @param {Int32Array} outbox
   */
  constructor(module, outbox) {
    const host = {
      answer: () => this.answer(),
      guard: (/** @type {number} */ context) => this.guard(context),
      leave() {
        throw LEAVE
      }
    }
    /** @type {any} */
    this.core = new WebAssembly.Instance(module, { host }).exports
    this.outbox = outbox
    this.link = this.core.open()
    /** @type {Session | undefined} */
    this.session = undefined
    /** @type {unknown} what ended the job while it was in JS */
    this.failure = undefined
    /** False while a job runs, and for good if the engine stopped one, as it does when its stack is full. */
    this.isIdle = true
    this.views = this.makeViews()
  }

  makeViews() {
    const { buffer } = this.core.memory
    return { words: new Int32Array(buffer), units: new Uint16Array(buffer), text: textAccess(buffer) }
  }

  /** Memory that grows leaves its old views empty. */
  memory() {
    if (this.views.words.length === 0) this.views = this.makeViews()
    return this.views
  }

  /** @param {number} context */
  guard(context) {
    try {
      this.core.enter(context)
    } catch (thrown) {
      if (thrown !== LEAVE) throw thrown
    }
  }

  /**
   * @param {Uint16Array} message
   * @returns {boolean} false when out of memory
   */
  send(message) {
    const length = lengthOf(message)
    const start = this.core.reserveMessage(this.link, length) >>> 1
    if (start === 0) return false
    const { units } = this.memory()
    if (length > 64) units.set(message.subarray(LENGTH_UNITS, LENGTH_UNITS + length), start)
    else for (let index = 0; index < length; index++) units[start + index] = message[LENGTH_UNITS + index]
    return true
  }

  /**
   * Puts the journal's words in the outbox, or in `session.overflow` if they do not fit, and returns its text.
   * @param {Session} session
   * @param {number} status
   */
  deliver(session, status) {
    const { words, text } = this.memory()
    const journal = this.link >>> 2
    const start = words[journal] >>> 2
    const count = words[journal + 2]
    let target = this.outbox
    target[STATUS_AT] = status
    target[COUNT_AT] = count
    if (count > target.length - HEADER_WORDS) target = session.overflow = new Int32Array(HEADER_WORDS + count)
    if (count > 32) target.set(words.subarray(start, start + count), HEADER_WORDS)
    else for (let index = 0; index < count; index++) target[HEADER_WORDS + index] = words[start + index]
    const length = words[journal + 3]
    return length === 0 ? '' : text.read(words[journal + 1] >>> 0, length)
  }

  answer() {
    const session = /** @type {Session} */ (this.session)
    try {
      if (this.send(session.answer(this.deliver(session, Status.OK)))) return true
      this.failure = OUT_OF_MEMORY
    } catch (error) {
      this.failure = error
    }
    return false
  }

  /**
   * @param {number} command
   * @param {number} flags
   * @param {string} source
   * @param {Uint16Array | undefined} settings
   * @returns {number} the job's status
   */
  start(command, flags, source, settings) {
    let address = 0
    if (source.length <= Limit.SOURCE) {
      address = this.core.reserveSource(this.link, source.length) >>> 0
      if (address === 0) return Status.OUT_OF_MEMORY
      this.memory().text.write(address, source)
    }
    if (settings && !this.send(settings)) return Status.OUT_OF_MEMORY
    const status = this.core.run(this.link, command, flags, address, source.length)
    return this.failure === OUT_OF_MEMORY ? Status.OUT_OF_MEMORY : status
  }

  /** @type {import('../backend').Run} */
  run(session, command, flags, source, settings) {
    this.isIdle = false
    this.session = session
    const status = this.start(command, flags, source, settings)
    const text = this.deliver(session, status)
    const { failure } = this
    this.session = this.failure = undefined
    this.core.reset(this.link)
    this.isIdle = true
    if (status === Status.HOST_FAILED) throw failure
    return text
  }
}

module.exports = { Instance }
