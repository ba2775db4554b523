'use strict'
// The source map that a caller asks for, from the maps of the steps.

const path = require('path')
const { unescape } = require('querystring')
const { requireUnbundled } = require('../core/installation')
const { toBase64 } = require('./base64')

/**
 * @typedef {import('../core/objects').Dictionary} Dictionary
 * @typedef {object} MapRequest
 * @property {string} name what the map calls the source
 * @property {any} [previous] the map that leads to the source
 * @property {boolean} [isInline]
 */

const UNNAMED = 'style.css'

/**
 * @param {Dictionary} options of compileStyle
 * @returns {MapRequest | undefined}
 */
function mapRequestOf({ map, sourceMap, postcssOptions, filename }) {
  const name = filename || UNNAMED
  if (map || sourceMap) return { name, previous: map }
  const asked = postcssOptions && postcssOptions.map
  if (!asked) return undefined
  const { from = path.basename(name), prev, annotation = true, inline = annotation === true && !prev } = asked
  return { name: from, previous: typeof prev === 'function' ? prev(filename) : prev, isInline: inline }
}

/**
 * @param {any} map an object, its JSON, or a generator
 * @returns {Dictionary}
 */
function plain(map) {
  if (typeof map === 'string') return JSON.parse(map)
  return typeof map.toJSON === 'function' ? map.toJSON() : map
}

/**
 * Libraries name the file by a path or a URL, relative to places of their own.
 * @param {string} source in a map
 * @param {string} name
 */
const isSameFile = (source, name) => path.basename(unescape(source)) === path.basename(unescape(name))

/**
 * A step's map may also have files that the source imports, for which there is no earlier step.
 * @param {any[]} maps of the steps, the first step's first
 * @param {string[]} names by which the steps know the source
 * @returns {Dictionary}
 */
function composeMaps(maps, names) {
  return maps.map(plain).reduce((earlier, later) => {
    const remapping = requireUnbundled('@jridgewell/remapping')
    const load = (/** @type {string} */ source, /** @type {{ depth: number, source: string }} */ context) => {
      if (context.depth > 1 || !names.some(name => isSameFile(source, name))) return null
      // The earlier map's sources would otherwise be resolved against this one.
      context.source = ''
      return earlier
    }
    return { ...remapping(later, load) }
  })
}

/** @param {object} map */
const inlineComment = map =>
  `\n/*# sourceMappingURL=data:application/json;base64,${toBase64(JSON.stringify(map))} */`

module.exports = { composeMaps, inlineComment, mapRequestOf }
