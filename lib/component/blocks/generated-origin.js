'use strict'
// From the HTML that a preprocessor made back to the lines of the file.

const { frame } = require('../../source/frame')
const { LineEnd, Lines, indexAt } = require('../../source/lines')
const { Origin } = require('../../source/origin')
const { SourceFile } = require('../../source/source-file')

class GeneratedOrigin extends Origin {
  /**
   * @param {Origin} written where the preprocessor's input lies
   * @param {string} html
   * @param {() => import('./pug-marks').Mark[]} findMarks without marks, all goes to the start of the input
   */
  constructor(written, html, findMarks) {
    super(written.file, { content: html, start: written.start, end: written.start })
    /** @private */
    this.written = written
    /** @private */
    this.findMarks = findMarks
    /** @private @type {{ starts: number[], pieces: Array<{ offset: number, copied: number }> } | undefined} */
    this.knownIndex = undefined
  }

  /** @private Where each piece of the HTML starts, where it came from, and how much of it was copied as it stood. */
  makeIndex() {
    const source = this.written.text
    const lines = new Lines(source, LineEnd.ANY)
    const marks = this.findMarks()
    const starts = marks.map(({ start }) => start)
    const pieces = marks.map(({ start, line, column }, index) => {
      const offset = lines.offsetOf(line - 1, column - 1)
      const html = this.text.slice(start, starts[index + 1])
      let copied = 0
      while (copied < html.length && html[copied] === source[offset + copied]) copied++
      return { offset, copied }
    })
    return { starts, pieces }
  }

  /** @private */
  get index() {
    return this.knownIndex || (this.knownIndex = this.makeIndex())
  }

  get leadsToFile() {
    return this.index.starts.length > 0
  }

  /**
   * Without marks, the message shows the place in the HTML.
   * @type {Origin['locate']}
   */
  locate(found) {
    const located = super.locate(found)
    if (this.leadsToFile) return located
    const html = new Origin(new SourceFile('', this.text))
    return {
      ...located,
      msg: `${located.msg}\n\nIn the HTML of this block:\n${frame(html.file, html.locate(found))}`
    }
  }

  /**
   * @param {number} offset in the HTML
   * @param {number} [inside] an offset in the piece that is meant
   */
  fileOffset(offset, inside = offset) {
    const { starts, pieces } = this.index
    const index = indexAt(starts, inside)
    if (index < 0) return this.written.place({}).start
    return this.written.fileOffset(
      pieces[index].offset + Math.min(offset - starts[index], pieces[index].copied)
    )
  }

  /**
   * @protected
   * @param {number} start
   * @param {number} end
   */
  fileRange(start, end) {
    const first = this.fileOffset(start)
    return { start: first, end: Math.max(first, this.fileOffset(end, Math.max(start, end - 1))) }
  }
}

module.exports = { GeneratedOrigin }
