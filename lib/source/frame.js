'use strict'
// The lines around a range. Unlike generateCodeFrame, it is exact for any line ends and short for any range.

const { printable, sliceWhole, widthOf } = require('./printable')

const MOST_MARKED_LINES = 3
const MOST_COLUMNS = 160

/**
 * @param {string} line
 * @param {number} start
 * @param {number} end
 */
const shown = (line, start, end) => printable(sliceWhole(line, start, end)).replace(/\t/g, '  ')

/**
 * @param {string} line
 * @param {number} left the first column to show, from 0
 */
function clipped(line, left) {
  const right = left + MOST_COLUMNS
  return (left > 0 ? '…' : '') + shown(line, left, right) + (line.length > right ? '…' : '')
}

/**
 * @param {string} line
 * @param {number} left
 * @param {number} from
 * @param {number} to
 */
function underline(line, left, from, to) {
  const start = Math.max(from, left)
  const indent = Number(left > 0) + widthOf(shown(line, left, start))
  const width = widthOf(shown(line, start, Math.min(to, left + MOST_COLUMNS)))
  return ' '.repeat(indent) + '^'.repeat(Math.max(1, width))
}

/**
 * @param {import('./source-file').SourceFile} file
 * @param {import('./origin').Range} range
 * @param {(mark: string) => string} [paintMark]
 */
function frame(file, { start, end }, paintMark = mark => mark) {
  const [from, to] = [file.position(start), file.position(end)]
  const lastMarked = Math.min(to.line, from.line + MOST_MARKED_LINES - 1)
  const last = Math.max(lastMarked, Math.min(lastMarked + 1, file.position(file.text.length - 1).line))
  const left = from.column > MOST_COLUMNS - 20 ? from.column - MOST_COLUMNS / 2 : 0
  const gutter = (/** @type {number | string} */ label) =>
    `${String(label).padStart(String(last).length + 2)} | `
  const rows = []
  for (let number = Math.max(1, from.line - 1); number <= last; number++) {
    const line = file.line(number)
    rows.push((gutter(number) + clipped(line, left)).trimEnd())
    if (number < from.line || number > lastMarked) continue
    const first = number === from.line ? from.column - 1 : line.slice(0, left + MOST_COLUMNS).search(/\S/)
    if (first < 0) continue
    rows.push(
      gutter('') + paintMark(underline(line, left, first, number === to.line ? to.column - 1 : line.length))
    )
  }
  return rows.join('\n')
}

module.exports = { frame }
