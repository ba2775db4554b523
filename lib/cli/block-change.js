'use strict'
// Where `corrections` splits a component into other blocks.

const { parseComponent } = require('../component/parse-component')
const { TABLE } = require('../core/corrections')
const { sliceWhole } = require('../source/printable')
const { blocksOf } = require('./template')

const MOST_BLOCKS_SHOWN = 3
const LONGEST_NAME = 40

/**
 * @typedef {import('../core/objects').Dictionary} Dictionary
 * @typedef {import('../source/source-file').SourceFile} SourceFile
 */

/** @param {Dictionary} block */
const extentOf = ({ type, start, end }) => `${type} ${start} ${end}`

/**
 * @param {SourceFile} file
 * @param {Dictionary} descriptor
 * @param {Dictionary[]} blocks those of it from the first that the two splits do not share
 */
function describeSplit(file, { customBlocks }, blocks) {
  const placeOf = (/** @type {number} */ offset) => Object.values(file.position(offset)).join(':')
  const shown = blocks.slice(0, MOST_BLOCKS_SHOWN).map(block => {
    const name = `${customBlocks.includes(block) ? 'custom block ' : ''}<${sliceWhole(
      block.type,
      0,
      LONGEST_NAME
    )}>`
    return `${name} from ${placeOf(block.start)} ${block.end ? `to ${placeOf(block.end)}` : 'without an end'}`
  })
  return [...shown, ...(blocks.length > MOST_BLOCKS_SHOWN ? ['…'] : [])].join(', ') || 'no further block'
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} corrected the descriptor with corrections
 * @param {{ vueVersion?: string }} options
 * @returns {import('./report').Finding[]}
 */
function blockChange(file, corrected, { vueVersion }) {
  const plain = parseComponent(file.text, { deindent: false, vueVersion })
  const [theirs, right] = [plain, corrected].map(blocksOf)
  let shared = 0
  while (theirs[shared] && right[shared] && extentOf(theirs[shared]) === extentOf(right[shared])) shared++
  if (shared === theirs.length && shared === right.length) return []
  const end = (right[shared] ?? theirs[shared]).start
  return [
    {
      file,
      severity: 'warning',
      cause: TABLE.BLOCKS.cause,
      message: TABLE.BLOCKS.msg,
      start: Math.max(0, file.text.lastIndexOf('<', end - 1)),
      end,
      contrast: {
        vue: describeSplit(file, plain, theirs.slice(shared)),
        corrected: describeSplit(file, corrected, right.slice(shared))
      }
    }
  ]
}

module.exports = { blockChange }
