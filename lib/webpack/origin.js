'use strict'
// Where a template's text lies in its file. A block starts below the top, and has lost its indentation.

const fs = require('fs')

const LINE_END = /\r?\n/

/** @typedef {{ line: number, column: number }} Position both count from 0 */

/**
 * @param {string} text
 * @param {number} offset
 * @returns {Position}
 */
function positionIn(text, offset) {
  const lines = text.slice(0, offset).split('\n')
  return { line: lines.length - 1, column: lines[lines.length - 1].length }
}

class Origin {
  /**
   * @param {string} file
   * @param {string} text the whole file
   * @param {string} template
   * @param {number} [start] the range of `text` that became the template
   * @param {number} [end]
   */
  constructor(file, text, template, start = 0, end = text.length) {
    const { line, column } = positionIn(text, start)
    const written = text.slice(start, end).split(LINE_END)
    this.file = file
    this.text = text
    this.template = template
    this.firstLine = line
    /** for each line of the template, the columns that it has lost */
    this.margins = template
      .split(LINE_END)
      .map(({ length }, index) => (index < written.length ? written[index].length - length : 0))
    this.margins[0] += column
  }

  /**
   * Pug and its like leave no map, so the HTML that they made stands as a file of its own.
   * @param {string} file
   * @param {string} html
   */
  static ofGenerated(file, html) {
    return new Origin(`${file}.generated.html`, html, html)
  }

  /**
   * @param {number} line in the template
   * @param {number} column
   * @returns {Position} in the file
   */
  place(line, column) {
    return { line: this.firstLine + line, column: (this.margins[line] || 0) + column }
  }

  /** @param {number} offset in the template */
  placeOffset(offset) {
    const { line, column } = positionIn(this.template, offset)
    return this.place(line, column)
  }
}

/**
 * The text that the first loader got. webpack's file system has it cached; old thread-loaders pass none.
 * @param {{ fs?: any }} context
 * @param {string} file
 */
const readResource = (context, file) => String((context.fs || fs).readFileSync(file)).replace(/^\ufeff/, '')

/**
 * @param {{ fs?: any, resourcePath: string }} context of a file that holds nothing but a template
 * @param {string} template as the loader got it
 */
function originOfFile(context, template) {
  const file = context.resourcePath
  return readResource(context, file) === template
    ? new Origin(file, template, template)
    : Origin.ofGenerated(file, template)
}

module.exports = { Origin, originOfFile, readResource }
