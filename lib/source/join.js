'use strict'
// Puts pieces of code below each other, and makes one map of their maps.

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { LineEnd } = require('./lines')

/** @typedef {import('./edits').Code} Code */

/** @param {string} code of a piece */
const lineCount = code => (`${code}\n`.match(LineEnd.SCRIPT) || []).length

/**
 * @param {ReturnType<typeof decode>} lines
 * @param {number[]} sources the new index of each
 * @param {number} namesBefore
 */
function renumber(lines, sources, namesBefore) {
  for (const segments of lines) {
    for (const segment of segments) {
      if (segment.length !== 1) segment[1] = sources[segment[1]]
      if (segment.length === 5) segment[4] += namesBefore
    }
  }
}

/**
 * @param {Code[]} pieces
 * @returns {import('./source-map').SourceMap}
 */
function joinMaps(pieces) {
  /** @type {Map<string, string>} */
  const contents = new Map()
  /** @type {string[]} */
  let names = []
  /** @type {ReturnType<typeof decode>} */
  const lines = []
  for (const { code, map } of pieces) {
    const own = map ? decode(map.mappings) : []
    if (map) {
      map.sources.forEach((name, index) => contents.set(name, (map.sourcesContent || [])[index]))
      const known = [...contents.keys()]
      renumber(
        own,
        map.sources.map(name => known.indexOf(name)),
        names.length
      )
      names = names.concat(map.names || [])
    }
    const count = lineCount(code)
    for (let line = 0; line < count; line++) lines.push(own[line] || [])
  }
  const [sources, sourcesContent] = [[...contents.keys()], [...contents.values()]]
  return { version: 3, sources, sourcesContent, names, mappings: encode(lines) }
}

/**
 * @param {Code[]} pieces each starts a line
 * @param {boolean} wantsMap
 * @returns {Code}
 */
const join = (pieces, wantsMap) => ({
  code: `${pieces.map(piece => piece.code).join('\n')}\n`,
  map: wantsMap ? joinMaps(pieces) : undefined
})

/**
 * @param {Code} module
 * @param {number} lines how many blank ones go above it
 * @returns {Code}
 */
const movedDown = ({ code, map }, lines) => ({
  code: '\n'.repeat(lines) + code,
  map: map && { ...map, mappings: ';'.repeat(lines) + map.mappings }
})

/**
 * The two pieces that `join` would make this module of.
 * @param {Code} module
 * @param {number} offset of a line feed
 * @returns {[Code, Code]}
 */
function splitAt({ code, map }, offset) {
  const head = code.slice(0, offset)
  const count = lineCount(head)
  const lines = map ? decode(map.mappings) : []
  return [
    { code: head, map: map && { ...map, mappings: encode(lines.slice(0, count)) } },
    { code: code.slice(offset + 1), map: map && { ...map, mappings: encode(lines.slice(count)) } }
  ]
}

module.exports = { join, movedDown, splitAt }
