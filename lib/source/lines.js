'use strict'
// From offsets to lines and columns, and back. All of them count from 0.

/** What ends a line for an editor, in the core's source maps, and in the code that those describe. */
const LineEnd = { ANY: /\r\n?|\n/g, LINE_FEED: /\n/g, SCRIPT: /\r\n?|[\n\u2028\u2029]/g }

/**
 * The index of the last of the ascending `starts` that is not after `offset`, or -1.
 * @param {number[]} starts
 * @param {number} offset
 */
function indexAt(starts, offset) {
  let low = -1
  let high = starts.length
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (starts[middle] <= offset) low = middle
    else high = middle
  }
  return low
}

class Lines {
  /**
   * @param {string} text
   * @param {RegExp} lineEnd one of LineEnd
   */
  constructor(text, lineEnd) {
    this.starts = [0]
    for (const match of text.matchAll(lineEnd)) this.starts.push(Number(match.index) + match[0].length)
  }

  /** @param {number} offset */
  positionOf(offset) {
    const line = Math.max(0, indexAt(this.starts, offset))
    return { line, column: offset - this.starts[line] }
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  offsetOf(line, column) {
    return this.starts[Math.min(line, this.starts.length - 1)] + column
  }
}

module.exports = { LineEnd, Lines, indexAt }
