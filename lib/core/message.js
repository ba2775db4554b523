'use strict'
// Writes what the core reads with vtc_reader: settings, and replies to its questions.

const { LENGTH_UNITS } = require('./protocol').Wire

const { charCodeAt } = String.prototype
const USUAL_CAPACITY = 1 << 14

class Message {
  constructor() {
    this.units = new Uint16Array(USUAL_CAPACITY)
    this.length = LENGTH_UNITS
    /** @type {Uint16Array<ArrayBuffer> | undefined} */
    this.spare = undefined
  }

  /**
   * Sets aside a message that may be half written, while `work` writes others.
   * @template T
   * @param {() => T} work
   */
  preserving(work) {
    const { units, length } = this
    this.units = this.spare || new Uint16Array(USUAL_CAPACITY)
    this.spare = undefined
    try {
      return work()
    } finally {
      this.spare = this.units.length === USUAL_CAPACITY ? this.units : undefined
      this.units = units
      this.length = length
    }
  }

  /** The core has copied the previous message by the time that another begins. */
  begin() {
    if (this.units.length > USUAL_CAPACITY * 16) this.units = new Uint16Array(USUAL_CAPACITY)
    this.length = LENGTH_UNITS
    return this
  }

  /** @param {number} extra */
  grow(extra) {
    const units = new Uint16Array((this.length + extra) * 2)
    units.set(this.units)
    this.units = units
  }

  /** @param {number} value */
  unit(value) {
    if (this.length === this.units.length) this.grow(1)
    this.units[this.length++] = value
    return this
  }

  /** @param {unknown} value */
  flag(value) {
    return this.unit(value ? 1 : 0)
  }

  /** @param {number} value */
  number(value) {
    if (this.length + 2 > this.units.length) this.grow(2)
    const { units, length } = this
    units[length] = value
    units[length + 1] = value >>> 16
    this.length = length + 2
    return this
  }

  /** @param {string | undefined} value */
  string(value) {
    if (value === undefined) return this.number(-1)
    // V8 has many kinds of string, and would look `length` and `charCodeAt` up anew for each.
    const text = `${value}`
    const count = text.length
    this.number(count)
    if (this.length + count > this.units.length) this.grow(count)
    const { units, length } = this
    for (let index = 0; index < count; index++) units[length + index] = charCodeAt.call(text, index)
    this.length += count
    return this
  }

  /** @param {Uint16Array} finished another message */
  append(finished) {
    const count = finished.length - LENGTH_UNITS
    if (this.length + count > this.units.length) this.grow(count)
    const { units, length } = this
    for (let index = 0; index < count; index++) units[length + index] = finished[LENGTH_UNITS + index]
    this.length += count
    return this
  }

  finish() {
    const length = this.length - LENGTH_UNITS
    this.units[0] = length
    this.units[1] = length >>> 16
    return this.units
  }
}

/** @param {Uint16Array} units a finished message */
const lengthOf = units => units[0] + units[1] * 0x10000

module.exports = { lengthOf, message: new Message() }
