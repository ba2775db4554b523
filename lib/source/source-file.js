'use strict'
// A file's name and text, with its lines as an editor numbers them.

const { LineEnd, Lines } = require('./lines')

class SourceFile {
  /**
   * @param {string} name
   * @param {string} text
   */
  constructor(name, text) {
    this.name = name
    this.text = text
    /** @private @type {Lines | undefined} */
    this.index = undefined
  }

  /** Most files have nothing to report, and are never indexed. */
  get lines() {
    return this.index || (this.index = new Lines(this.text, LineEnd.ANY))
  }

  /**
   * Lines and columns count from 1, and columns in UTF-16 units.
   * @param {number} offset
   */
  position(offset) {
    const { line, column } = this.lines.positionOf(offset)
    return { line: line + 1, column: column + 1 }
  }

  /**
   * The text of a line, without its end.
   * @param {number} number from 1
   */
  line(number) {
    const { starts } = this.lines
    if (number === starts.length) return this.text.slice(starts[number - 1])
    const end = starts[number] - (this.text.startsWith('\r\n', starts[number] - 2) ? 2 : 1)
    return this.text.slice(starts[number - 1], end)
  }
}

module.exports = { SourceFile }
