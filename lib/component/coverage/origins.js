'use strict'
// Tells which characters of render code the user wrote, and where.

const { decode } = require('@jridgewell/sourcemap-codec')
const { LineEnd, Lines } = require('../../source/lines')

/** @typedef {import('../../source/origin').Range} Range */

const BLANKS = /\s*/y
const PREFIX = /^(_vm\.(parent\.)?|_setup\.|_\$|\S+: )$/
const ENTITY = /&#?\w+;/y
const BEFORE_VALUE = /(?<=[\s"'](([^\s"'=]+)\s*=\s*(["']?)\s*))/y

/**
 * @param {RegExp} sticky
 * @param {string} text
 * @param {number} offset
 */
function matchAt(sticky, text, offset) {
  sticky.lastIndex = offset
  return sticky.exec(text)
}

/**
 * @param {string} text
 * @param {number} offset
 */
const pastBlanks = (text, offset) => (matchAt(BLANKS, text, offset) ? BLANKS.lastIndex : offset)

class Origins {
  /**
   * @param {string} code
   * @param {string} mappings
   * @param {import('../../source/source-file').SourceFile} file which they lead to
   */
  constructor(code, mappings, file) {
    this.text = file.text
    /** Where each segment leads, by its offset in the code. @type {Map<number, number>} */
    this.marks = new Map()
    /** @private */
    this.copies = new Int32Array(code.length).fill(-1)
    const lines = new Lines(code, LineEnd.SCRIPT)
    decode(mappings).forEach((segments, index) => {
      for (const [column, , line = 0, fileColumn = 0] of segments)
        this.marks.set(lines.offsetOf(index, column), file.lines.offsetOf(line, fileColumn))
    })
    let end = code.length
    for (const [start, source] of [...this.marks].reverse()) {
      // A prefix such as `_vm.` leads to the name that follows it.
      if (this.copies[end] === source && PREFIX.test(code.slice(start, end)))
        this.copies.fill(source, start, end)
      else this.follow(code, { start, end }, source)
      end = start
    }
  }

  /**
   * Only words have segments. What follows one is a copy for as long as it reads like the file.
   * @private
   * @param {string} code
   * @param {Range} range
   * @param {number} source
   */
  follow(code, { start, end }, source) {
    const { text } = this
    for (let at = pastBlanks(code, start); at < end; at = pastBlanks(code, at + 1)) {
      source = pastBlanks(text, source)
      const entity = matchAt(ENTITY, text, source)
      const isDecoded = entity && !code.startsWith(entity[0], at)
      if (!isDecoded && code[at] !== text[source]) return
      this.copies[at] = source
      source += isDecoded ? entity[0].length : 1
    }
  }

  /**
   * @param {number} start in the code
   * @param {number} end
   * @returns {number} the place in the file of the first copied character, or -1
   */
  firstIn(start, end) {
    const found = this.copies.subarray(start, end).find(source => source >= 0)
    return found === undefined ? -1 : found
  }

  /**
   * @param {Range} node
   * @returns {Range | undefined} its place in the file, if the user wrote both its ends
   */
  rangeOf({ start, end }) {
    const [first, last] = [this.copies[start], this.copies[end - 1]]
    return first >= 0 && last >= first ? { start: first, end: last + 1 } : undefined
  }

  /**
   * @param {number} source in the file
   * @returns {(Range & { name: string }) | undefined} the attribute whose value starts there
   */
  attributeAt(source) {
    const match = source > 0 && matchAt(BEFORE_VALUE, this.text, source)
    if (!match) return undefined
    const [, lead, name, quote] = match
    const rest = matchAt(quote ? new RegExp(`[^${quote}]*.`, 'y') : /[^\s>]*/y, this.text, source)
    return { name, start: source - lead.length, end: source + (rest ? rest[0].length : 0) }
  }
}

module.exports = { Origins }
