'use strict'
// From the content of a descriptor's block, which may be padded or de-indented, to its file.

const { Origin } = require('../source/origin')
const { SourceFile } = require('../source/source-file')

/** @typedef {{ content: string, start: number, end: number }} Block */

/**
 * Padding keeps a block on its lines, so a padded one is matched with all of the file up to its end.
 * @param {SourceFile} file
 * @param {Block} block
 */
function originOfBlock(file, { content, start, end }) {
  const linesIn = (/** @type {string} */ text) => text.split('\n').length
  const saved = file.text.slice(start, end)
  const isPadded = content.length > saved.length || linesIn(content) > linesIn(saved)
  return new Origin(file, { content, start: isPadded ? 0 : start, end })
}

/** @param {{ source: string, filename: string, sourceRoot: string, block: Block }} parsed */
function mapOfParsedBlock({ source, filename, sourceRoot, block }) {
  // Loaded late, for its codec.
  const { mapOfBlock } = require('../source/source-map')
  const withSlashes = (/** @type {string} */ name) => name.replace(/\\/g, '/')
  const map = mapOfBlock(originOfBlock(new SourceFile(filename, source), block))
  return { ...map, file: withSlashes(filename), sourceRoot: withSlashes(sourceRoot) }
}

module.exports = { mapOfParsedBlock, originOfBlock }
