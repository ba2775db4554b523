'use strict'
// Applies edits that add and remove no line end, so that a source map only has its columns moved.

const { decode, encode } = require('@jridgewell/sourcemap-codec')

/**
 * @typedef {import('../render-module').Module} Module
 * @typedef {{ start: number, end: number, text: string }} Edit
 */

/**
 * @param {string} mappings
 * @param {string} code before the edits
 * @param {Edit[]} edits in order
 */
function moveColumns(mappings, code, edits) {
  const lines = decode(mappings)
  let lineStart = 0
  for (const segments of lines) {
    const from = lineStart
    const pending = edits.filter(({ start }) => start >= from)
    let growth = 0
    for (const segment of segments) {
      while (pending.length && pending[0].start < from + segment[0]) {
        const [{ start, end, text }] = pending.splice(0, 1)
        growth += text.length - (end - start)
      }
      segment[0] += growth
    }
    lineStart = code.indexOf('\n', from) + 1
  }
  return encode(lines)
}

/**
 * @param {Module} module
 * @param {Edit[]} edits insertions at one place keep their order, and precede a replacement there
 * @returns {Module}
 */
function applyEdits({ code, map }, edits) {
  const ordered = [...edits].sort((a, b) => a.start - b.start || a.end - b.end)
  let edited = ''
  let copied = 0
  for (const { start, end, text } of ordered) {
    edited += code.slice(copied, start) + text
    copied = end
  }
  return {
    code: edited + code.slice(copied),
    map: map && { ...map, mappings: moveColumns(map.mappings, code, ordered) }
  }
}

module.exports = { applyEdits }
