'use strict'
// A fault in a stylesheet, with the fields that callers read from PostCSS's errors.

const path = require('path')
const { frame } = require('../source/frame')
const { SourceFile } = require('../source/source-file')

class CssSyntaxError extends Error {
  /**
   * @param {import('../core/diagnostics').Ranged} fault
   * @param {string} source
   * @param {string | undefined} filename
   */
  constructor({ msg, start = 0, end = start }, source, filename) {
    const file = filename ? path.resolve(filename) : undefined
    const text = new SourceFile(file || '<css input>', source)
    const [from, to] = [text.position(start), text.position(end)]
    super(`${text.name}:${from.line}:${from.column}: ${msg}`)
    this.name = 'CssSyntaxError'
    this.reason = msg
    this.file = file
    this.source = source
    this.line = from.line
    this.column = from.column
    this.offset = start
    this.endLine = to.line
    this.endColumn = to.column
    this.endOffset = end
    this.input = { file, source, ...from, offset: start }
  }

  showSourceCode() {
    return frame(new SourceFile('', this.source), { start: this.offset, end: this.endOffset }, mark => mark)
  }

  toString() {
    return `${this.name}: ${this.message}\n\n${this.showSourceCode()}\n`
  }
}

module.exports = { CssSyntaxError }
