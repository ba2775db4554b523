'use strict'
// What follows a split of the default reading in which the core has noted that Vue's may differ.

const { TABLE, tipText } = require('../../core/corrections')

/** @typedef {{ type: string, tag?: string, start: number, end: number }} Extent */

/** @param {Extent} block */
const extentOf = ({ type, tag = type, start, end }) => `${tag} ${start} ${end}`

/**
 * How many blocks two splits have in common, from their start.
 * @param {Extent[]} one
 * @param {Extent[]} other
 */
function sharedCount(one, other) {
  let shared = 0
  while (one[shared] && other[shared] && extentOf(one[shared]) === extentOf(other[shared])) shared++
  return shared
}

/**
 * A mend finds blocks that Vue has missed. Where it would lose one, Vue's split stands.
 * @template {{ found: Extent[], tips: import('../../core/diagnostics').Diagnostic[] }} Job
 * @param {Job} mended
 * @param {Job} vue
 * @returns {Job}
 */
function settleSplit(mended, vue) {
  // Of a stray end tag Vue makes a block that ends before it starts.
  if (mended.found.length < vue.found.filter(({ start, end }) => end >= start).length) return vue
  const changed = mended.found[sharedCount(mended.found, vue.found)]
  if (changed) mended.tips.push({ msg: tipText(TABLE.BLOCKS), start: changed.start, end: changed.start })
  return mended
}

module.exports = { settleSplit, sharedCount }
