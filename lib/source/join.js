'use strict'
// Puts pieces of code below each other, and makes one map of their maps.

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { LineEnd, Lines } = require('./lines')

/** @typedef {import('./edits').Module} Module */

/**
 * @param {Module[]} pieces
 * @returns {import('./source-map').SourceMap}
 */
function joinMaps(pieces) {
  /** @type {Map<string, string>} */
  const contents = new Map()
  /** @type {string[]} */
  let names = []
  const lines = pieces.flatMap(({ code, map }) => {
    const own = map ? decode(map.mappings) : []
    if (map) {
      map.sources.forEach((name, index) => contents.set(name, (map.sourcesContent || [])[index]))
      const known = [...contents.keys()]
      const indexes = map.sources.map(name => known.indexOf(name))
      for (const segment of own.flat()) {
        if (segment.length !== 1) segment[1] = indexes[segment[1]]
        if (segment.length === 5) segment[4] += names.length
      }
      names = names.concat(map.names || [])
    }
    return new Lines(`${code}\n`, LineEnd.SCRIPT).starts.slice(1).map((_, line) => own[line] || [])
  })
  const [sources, sourcesContent] = [[...contents.keys()], [...contents.values()]]
  return { version: 3, sources, sourcesContent, names, mappings: encode(lines) }
}

/**
 * @param {Module[]} pieces each starts a line
 * @param {boolean} wantsMap
 * @returns {Module}
 */
const join = (pieces, wantsMap) => ({
  code: `${pieces.map(piece => piece.code).join('\n')}\n`,
  map: wantsMap ? joinMaps(pieces) : undefined
})

/**
 * @param {Module} module
 * @param {number} lines how many blank ones go above it
 * @returns {Module}
 */
const movedDown = ({ code, map }, lines) => ({
  code: '\n'.repeat(lines) + code,
  map: map && { ...map, mappings: ';'.repeat(lines) + map.mappings }
})

/**
 * The two pieces that `join` would make this module of.
 * @param {Module} module
 * @param {number} offset of a line feed
 * @returns {[Module, Module]}
 */
function splitAt({ code, map }, offset) {
  const head = code.slice(0, offset)
  const count = new Lines(`${head}\n`, LineEnd.SCRIPT).starts.length - 1
  const lines = map ? decode(map.mappings) : []
  return [
    { code: head, map: map && { ...map, mappings: encode(lines.slice(0, count)) } },
    { code: code.slice(offset + 1), map: map && { ...map, mappings: encode(lines.slice(count)) } }
  ]
}

module.exports = { join, movedDown, splitAt }
