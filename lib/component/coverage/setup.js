'use strict'
// Maps the function that holds <script setup>. With V8's ranges, its lines would else count as run when it never was.

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { LineEnd, Lines } = require('../../source/lines')

/**
 * @param {Required<import('../../source/edits').Code>} script
 * @param {import('../script/job').SetupFunction} setup
 * @param {{ start: number, end: number }} block
 * @param {import('../../source/source-file').SourceFile} file
 */
function withSetupMapped({ code, map }, { head: opening, closingBrace }, block, file) {
  const lines = new Lines(code, LineEnd.SCRIPT)
  const { line: head, column } = lines.positionOf(opening.start)
  const closing = lines.positionOf(closingBrace).line
  const segments = decode(map.mappings)
  /** @param {typeof segments} part */
  const placesIn = part =>
    part
      .flat()
      .map(([, , line = 0, fileColumn = 0]) => file.lines.offsetOf(line, fileColumn))
      .filter(offset => offset >= block.start && offset < block.end)

  // Imports and the arguments of macros are moved out of the function, and have counts of their own.
  const moved = placesIn(segments.slice(0, head)).reduce((a, b) => Math.max(a, b), block.start)
  const below = file.text.indexOf('\n', moved)
  const own = placesIn(segments.slice(head + 1, closing)).filter(offset => offset > below)
  if (!own.length) return map
  const first = file.lines.positionOf(own[0])
  const last = file.lines.positionOf(own[own.length - 1])
  while (segments.length <= closing) segments.push([])
  // The gap at its brace keeps other tools from counting it as a function.
  segments[head] = [[column, 0, first.line, 0], [column + opening.end - opening.start - 1]]
  segments[closing] = [[0, 0, last.line, last.column]]
  return { ...map, mappings: encode(segments) }
}

module.exports = { withSetupMapped }
