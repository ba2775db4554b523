'use strict'
// Source maps that lead to the file that holds a block.

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { LineEnd, Lines } = require('./lines')
const { mapOf } = require('./single-map')

/**
 * @typedef {object} SourceMap
 * @property {3} version
 * @property {string[]} sources
 * @property {string[]} sourcesContent
 * @property {string[]} names
 * @property {string} mappings
 */

/**
 * @param {string} mappings into the template
 * @param {import('./origin').Origin} origin
 * @param {string} [source] what the map calls the file
 * @returns {SourceMap}
 */
function mapOntoFile(mappings, origin, source = origin.file.name) {
  const { file } = origin
  const templateLines = new Lines(origin.text, LineEnd.LINE_FEED)
  const lines = decode(mappings)
  for (const segments of lines) {
    for (const segment of segments) {
      if (segment.length === 1) continue
      const offset = origin.fileOffset(templateLines.offsetOf(segment[2], segment[3]))
      const { line, column } = file.lines.positionOf(offset)
      segment[2] = line
      segment[3] = column
    }
  }
  return mapOf(source, file.text, encode(lines))
}

/**
 * Leads from each word and mark of a block, as it is, to its place.
 * @param {import('./origin').Origin} origin
 * @returns {SourceMap}
 */
function mapOfBlock(origin) {
  const lines = origin.text.split('\n').map((text, line) =>
    Array.from(text.matchAll(/[\w$-]+|\S/gu), ({ index = 0 }) => {
      return /** @type {[number, number, number, number]} */ ([index, 0, line, index])
    })
  )
  return mapOntoFile(encode(lines), origin)
}

/**
 * @param {SourceMap} map
 * @param {number} line in the generated code, from 0
 * @param {number} column
 * @returns {{ source: string, line: number, column: number } | undefined}
 */
function originalPosition(map, line, column) {
  const segment = (decode(map.mappings)[line] || []).filter(([start]) => start <= column).pop()
  if (!segment || segment.length === 1) return undefined
  return { source: map.sources[segment[1]], line: segment[2], column: segment[3] }
}

module.exports = { mapOfBlock, mapOntoFile, originalPosition }
