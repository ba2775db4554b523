'use strict'
// Moves a template's source map onto the file that holds the template.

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

module.exports = { mapOntoFile }
