'use strict'
// Edits generated code, and keeps its source map true.

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { LineEnd, Lines } = require('./lines')

/**
 * @typedef {{ code: string, map?: import('./source-map').SourceMap }} Code
 * @typedef {{ start: number, end: number, text: string }} Edit
 */

/**
 * @param {string} mappings
 * @param {string} code before the edits
 * @param {string} edited
 * @param {Edit[]} edits in order
 */
function moveMappings(mappings, code, edited, edits) {
  const [before, after] = [code, edited].map(text => new Lines(text, LineEnd.SCRIPT))
  /** @type {ReturnType<typeof decode>} */
  const moved = after.starts.map(() => [])
  let passed = 0
  let growth = 0
  decode(mappings).forEach((segments, index) => {
    for (const segment of segments) {
      const offset = before.offsetOf(index, segment[0])
      for (; passed < edits.length && edits[passed].end <= offset; passed++) {
        const { start, end, text } = edits[passed]
        growth += text.length - (end - start)
      }
      // A segment in replaced text goes to the start of its replacement.
      const kept = passed < edits.length ? Math.min(offset, edits[passed].start) : offset
      const { line, column } = after.positionOf(kept + growth)
      segment[0] = column
      moved[line].push(segment)
    }
  })
  return encode(moved)
}

/**
 * @param {Code} module
 * @param {Edit[]} edits insertions at one place keep their order, and precede a replacement there
 * @returns {Code}
 */
function applyEdits({ code, map }, edits) {
  const ordered = [...edits].sort((a, b) => a.start - b.start || a.end - b.end)
  let edited = ''
  let copied = 0
  for (const { start, end, text } of ordered) {
    edited += code.slice(copied, start) + text
    copied = end
  }
  edited += code.slice(copied)
  return { code: edited, map: map && { ...map, mappings: moveMappings(map.mappings, code, edited, ordered) } }
}

module.exports = { applyEdits }
