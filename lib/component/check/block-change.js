'use strict'
// Where `corrections` splits a component into other blocks.

const { TABLE } = require('../../core/corrections')
const { sliceWhole } = require('../../source/printable')
const { sharedCount } = require('../blocks/mends')
const { splitComponent, tagOf } = require('../blocks/split')

const MOST_BLOCKS_SHOWN = 3
const LONGEST_NAME = 40

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../source/source-file').SourceFile} SourceFile
 */

/**
 * @param {import('../blocks/split').Blocks} blocks
 * @returns {Block[]} those that count, in the order of the file
 */
const usedIn = ({ template, plain, setup, styles, customBlocks }) =>
  [template, plain, setup, ...styles, ...customBlocks]
    .flatMap(block => block || [])
    .sort((a, b) => a.start - b.start)

/**
 * @param {SourceFile} file
 * @param {Block[]} blocks from the first that the two splits do not share
 */
function describeSplit(file, blocks) {
  const placeOf = (/** @type {number} */ offset) => Object.values(file.position(offset)).join(':')
  const shown = blocks.slice(0, MOST_BLOCKS_SHOWN).map(({ type, tag, start, end }) => {
    const name = `${type === 'custom' ? 'custom block ' : ''}<${sliceWhole(tag, 0, LONGEST_NAME)}>`
    return `${name} from ${placeOf(start)} to ${placeOf(end)}`
  })
  return [...shown, ...(blocks.length > MOST_BLOCKS_SHOWN ? ['…'] : [])].join(', ') || 'no further block'
}

/**
 * @param {SourceFile} file
 * @param {import('../blocks/split').Blocks} corrected
 * @param {string} [vueVersion]
 * @returns {import('./finding').Finding[]}
 */
function blockChange(file, corrected, vueVersion) {
  if (!corrected.mayDifferFromVue) return []
  const [theirs, right] = [splitComponent(file.text, { corrections: false, vueVersion }), corrected].map(
    usedIn
  )
  const shared = sharedCount(theirs, right)
  if (shared === theirs.length && shared === right.length) return []
  const findContrast = () => ({
    vue: describeSplit(file, theirs.slice(shared)),
    corrected: describeSplit(file, right.slice(shared))
  })
  const { cause, msg: message } = TABLE.BLOCKS
  return [
    { file, severity: 'warning', cause, message, ...tagOf(right[shared] || theirs[shared]), findContrast }
  ]
}

module.exports = { blockChange }
