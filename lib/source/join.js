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

module.exports = { join, movedDown }
