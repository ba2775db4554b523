'use strict'
// A block as it is written, for a tool that reads its language.

const { movedDown } = require('../../source/join')
const { Origin } = require('../../source/origin')
const { mapOfBlock } = require('../../source/source-map')

/** @typedef {import('../../../types/component').Block} Block */

const IGNORES_INDENTATION = /^(css|scss|less|p(ost)?css)$/

/**
 * The lines of the file above a block. With as many blank ones before it, any tool names the right line.
 * @param {Origin} origin
 */
function linesAbove({ file, start }) {
  let lines = 0
  for (let at = file.text.indexOf('\n'); at >= 0 && at < start; at = file.text.indexOf('\n', at + 1)) lines++
  return lines
}

/**
 * @param {Block} block
 * @param {Origin} given
 * @param {boolean} wantsMap
 */
function rawBlock({ type, lang = '' }, given, wantsMap) {
  const { file, start, saved } = given
  const keepsColumns = type === 'style' && IGNORES_INDENTATION.test(lang)
  const origin = keepsColumns ? new Origin(file, { content: saved, start, end: start + saved.length }) : given
  const takesBlankLines = type === 'style' || type === 'script' || /^(pug|jade)$/.test(lang)
  const padding = takesBlankLines ? linesAbove(origin) : 0
  const map = wantsMap ? mapOfBlock(origin) : undefined
  return { ...movedDown({ code: origin.text, map }, padding), origin, padding }
}

module.exports = { linesAbove, rawBlock }
