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

/**
 * The flags of a job on a script or a style. By default, development has it note the places for tips.
 * @param {{ corrections?: unknown, isProd?: unknown }} options
 */
function blockFlags({ corrections, isProd }) {
  if (isProd) return readingFlags(corrections)
  return readingFlags(corrections) | Flag.DEVELOPMENT | (isUnset(corrections) ? Flag.NOTE_CORRECTIONS : 0)
}

module.exports = { blockFlags, isDefaultReading, isUnset, mendsFaults, readingFlags }
