'use strict'
// The three values of the option `corrections`.

const { Flag } = require('./protocol')

/** @param {unknown} corrections whether it is left to the default, which mends faults and keeps habits */
const isUnset = corrections => corrections === undefined || corrections === null

/** @param {unknown} corrections */
const mendsFaults = corrections => isUnset(corrections) || Boolean(corrections)

/** @param {unknown} corrections */
function readingFlags(corrections) {
  if (isUnset(corrections)) return Flag.MENDS_FAULTS
  return corrections ? Flag.MENDS_FAULTS | Flag.CHANGES_HABITS : 0
}

/** @param {number} flags */
const isDefaultReading = flags => (flags & (Flag.MENDS_FAULTS | Flag.CHANGES_HABITS)) === Flag.MENDS_FAULTS

module.exports = { isDefaultReading, isUnset, mendsFaults, readingFlags }
