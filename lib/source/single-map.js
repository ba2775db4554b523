'use strict'
// A source map of one file. It stands apart from source-map.js, which loads a codec.

/**
 * @param {string} name
 * @param {string} text
 * @param {string} mappings
 */
const mapOf = (name, text, mappings) => ({
  version: /** @type {const} */ (3),
  sources: [name],
  sourcesContent: [text],
  names: /** @type {string[]} */ ([]),
  mappings
})

module.exports = { mapOf }
