'use strict'
// Where the text that the compiler got lies in its file. A block starts below the top, and has lost its indentation.

const { LineEnd, Lines } = require('./lines')

/** @typedef {{ start: number, end: number }} Range */

class Origin {
  /**
   * @param {import('./source-file').SourceFile} file
   * @param {Range & { content: string }} [block] of parseComponent, without padding; the whole file if not given
   */
  constructor(file, { content, start, end } = { content: file.text, start: 0, end: file.text.length }) {
    this.file = file
    this.text = content
    this.start = start
    this.saved = file.text.slice(start, end)
    /** @private */
    this.firstMark = content.length - content.trimStart().length
    /** @private @type {{ own: Lines, saved: Lines } | undefined} */
    this.indexes = undefined
  }

  /** Whether the places in the text are known in the file. */
  get leadsToFile() {
    return true
  }

  /**
   * De-indenting takes the start off each line, and its carriage return, so the lines are matched by their ends.
   * @param {number} offset in the text
   */
  fileOffset(offset) {
    if (this.text.length === this.saved.length) return this.start + offset
    if (!this.indexes) {
      const [own, saved] = [this.text, this.saved].map(text => new Lines(`${text}\n`, LineEnd.LINE_FEED))
      this.indexes = { own, saved }
    }
    const { own, saved } = this.indexes
    const next = own.positionOf(offset).line + 1
    const hadReturn = next < saved.starts.length - 1 && this.saved[saved.starts[next] - 2] === '\r'
    const lostReturn = hadReturn && this.text[own.starts[next] - 2] !== '\r'
    return this.start + saved.starts[next] - Number(lostReturn) - (own.starts[next] - offset)
  }

  /**
   * @protected
   * @param {number} start in the text
   * @param {number} end
   * @returns {Range}
   */
  fileRange(start, end) {
    return { start: this.fileOffset(start), end: this.fileOffset(end) }
  }

  /**
   * A diagnostic's range in the file, without the blanks around it. One that has no range goes to the root.
   * @param {Partial<Range>} diagnostic
   */
  place({ start = this.firstMark, end = start }) {
    const from = Math.min(start, this.text.length)
    const marked = this.text.slice(from, end)
    const first = Math.max(0, marked.search(/[^ \t\r\n]/))
    return this.fileRange(from + first, from + Math.max(first, marked.trimEnd().length))
  }

  /**
   * The same with its message.
   * @param {string | Partial<Range> & { msg: string }} found
   */
  locate(found) {
    const ranged = typeof found === 'string' ? { msg: found } : found
    return { msg: ranged.msg.trim(), ...this.place(ranged) }
  }
}

module.exports = { Origin }
