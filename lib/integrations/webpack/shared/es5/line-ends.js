'use strict'
// The edits that leave a line feed as the only line end. ES5 allows no U+2028 or U+2029 in a string, and Bublé's
// source maps count no other.

const { indexAt } = require('../../../../source/lines')
const { tokensOf } = require('./syntax')

const RARE_LINE_END = /\r\n?|[\u2028\u2029]/g

/**
 * A line end after a backslash only continues the line.
 * @param {string} code
 * @param {number} offset
 */
function isEscaped(code, offset) {
  let count = 0
  while (code[offset - 1 - count] === '\\') count++
  return count % 2 === 1
}

/**
 * @param {string} code
 * @returns {import('../../../../source/edits').Edit[]}
 */
function lineEndEdits(code) {
  const found = Array.from(code.matchAll(RARE_LINE_END))
  if (found.length === 0) return []
  const texts = tokensOf(code).filter(({ type }) => type.label === 'string' || type.label === 'template')
  const starts = texts.map(({ start }) => start)
  return found.map(({ 0: lineEnd, index: start = 0 }) => {
    const token = texts[indexAt(starts, start)]
    const isText = token && start < token.end && lineEnd[0] !== '\r' && !isEscaped(code, start)
    return {
      start,
      end: start + lineEnd.length,
      text: isText ? `\\u${lineEnd.charCodeAt(0).toString(16)}` : '\n'
    }
  })
}

module.exports = { lineEndEdits }
