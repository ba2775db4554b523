'use strict'
// Tells which characters of render code the user wrote, and where.

const { indexAt } = require('../../source/lines')

/** @typedef {import('../../source/origin').Range} Range */

class WrittenCode {
  /**
   * @param {import('../../template/tree/sites').Copy[]} copies in the order of the code
   * @param {import('../../source/origin').Origin} origin of the template
   */
  constructor(copies, origin) {
    this.origin = origin
    /** @private */
    this.copies = copies
    /** @private */
    this.offsets = copies.map(copy => copy.offset)
  }

  /**
   * The offset of the first copy from `offset` on.
   * @param {number} offset
   */
  firstFrom(offset) {
    return this.offsets[indexAt(this.offsets, offset - 1) + 1]
  }

  /**
   * @private
   * @param {number} offset in the code
   * @returns {number} in the file, or -1
   */
  sourceOf(offset) {
    const copy = this.copies[indexAt(this.offsets, offset)]
    const isCopied = copy && offset - copy.offset < Math.max(1, copy.length)
    return isCopied ? this.origin.fileOffset(copy.source + offset - copy.offset) : -1
  }

  /**
   * @param {Range} range in the code
   * @returns {Range | undefined} its place in the file, if the user wrote both its ends
   */
  rangeOf({ start, end }) {
    const [first, last] = [this.sourceOf(start), this.sourceOf(end - 1)]
    return first >= 0 && last >= first ? { start: first, end: last + 1 } : undefined
  }
}

module.exports = { WrittenCode }
