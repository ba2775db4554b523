'use strict'
// Moves a template's source map onto the file that holds the template.

const { decode, encode } = require('@jridgewell/sourcemap-codec')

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
 * @returns {SourceMap}
 */
function mapOntoFile(mappings, origin) {
  const lines = decode(mappings)
  for (const segments of lines) {
    for (const segment of segments) {
      if (segment.length === 1) continue
      const { line, column } = origin.place(segment[2], segment[3])
      segment[2] = line
      segment[3] = column
    }
  }
  return {
    version: 3,
    sources: [origin.file],
    sourcesContent: [origin.text],
    names: [],
    mappings: encode(lines)
  }
}

module.exports = { mapOntoFile }
