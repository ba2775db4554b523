'use strict'
// The core reads CRLF as LF by itself. These do the same for a compiler that does not.

const { read } = require('../../core/objects')

/** @param {string} source */
const withPlainLineEnds = source => source.replace(/\r\n/g, '\n')

/**
 * @param {string} saved
 * @returns {(offset: number) => number} from the plain form of `saved` to `saved`
 */
function offsetMapper(saved) {
  const lineFeeds = Array.from(saved.matchAll(/\r\n/g), (match, dropped) => Number(match.index) - dropped)
  return offset => {
    let [low, high] = [0, lineFeeds.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (lineFeeds[middle] < offset) low = middle + 1
      else high = middle
    }
    return offset + low
  }
}

/**
 * Makes the ranges of diagnostics about the plain form refer to the text as it was saved.
 * @param {any[]} diagnostics
 * @param {string} saved
 */
function restoreRanges(diagnostics, saved) {
  const toSaved = offsetMapper(saved)
  for (const diagnostic of diagnostics) {
    for (const edge of ['start', 'end']) {
      if (typeof read(Object(diagnostic), edge) === 'number') diagnostic[edge] = toSaved(diagnostic[edge])
    }
  }
}

module.exports = { restoreRanges, withPlainLineEnds }
