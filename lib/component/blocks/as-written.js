'use strict'
// A block as it is written, for a tool that reads its language.

const { traitsOf } = require('../../core/languages')
const { movedDown } = require('../../source/join')
const { Origin } = require('../../source/origin')
const { mapOfBlock } = require('../../source/source-map')

/**
 * With as many blank lines before it as the file has above it, any tool names the right line.
 * @param {import('../../../types/component').Block} block
 * @param {Origin} given
 * @param {boolean} wantsMap
 * @param {typeof mapOfBlock} [makeMap]
 */
function blockAsWritten({ type, lang, src, line }, given, wantsMap, makeMap = mapOfBlock) {
  const { file, start, saved } = given
  const { ignoresIndentation, isPug } = traitsOf(lang)
  const keepsColumns = type === 'style' && ignoresIndentation
  const origin = keepsColumns ? new Origin(file, { content: saved, start, end: start + saved.length }) : given
  const takesBlankLines = type === 'style' || type === 'script' || isPug
  const padding = takesBlankLines && !(src && start === 0) ? line : 0
  const map = wantsMap ? makeMap(origin) : undefined
  return { ...movedDown({ code: origin.text, map }, padding), origin, padding }
}

module.exports = { blockAsWritten }
