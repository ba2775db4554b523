'use strict'
// The name that a misspelt one was likeliest meant to be.

// The nearest are first, and the limit keeps the time linear.
const MOST_CANDIDATES = 1000
const LONGEST_NAME = 64

/**
 * Edits of one letter, and swaps of two.
 * @param {string} one
 * @param {string} other
 */
function distance(one, other) {
  let [older, last] = [/** @type {number[]} */ ([]), Array.from({ length: other.length + 1 }, (_, at) => at)]
  for (let i = 1; i <= one.length; i++) {
    const row = [i]
    for (let j = 1; j <= other.length; j++) {
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1]
      const replaced = last[j - 1] + Number(one[i - 1] !== other[j - 1])
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, replaced, isSwap ? older[j - 2] + 1 : Infinity)
    }
    ;[older, last] = [last, row]
  }
  return last[other.length]
}

/**
 * @param {string} name
 * @param {Iterable<string>} candidates
 * @returns {string | undefined} undefined if none is near
 */
function nearest(name, candidates) {
  let [best, bestDistance, left] = [
    /** @type {string | undefined} */ (undefined),
    Math.ceil(name.length / 2),
    MOST_CANDIDATES
  ]
  for (const candidate of name.length > LONGEST_NAME ? [] : candidates) {
    if (left-- === 0) break
    if (Math.abs(candidate.length - name.length) >= bestDistance) continue
    const own = distance(name.toLowerCase(), candidate.toLowerCase())
    if (own < bestDistance) [best, bestDistance] = [candidate, own]
  }
  return best
}

module.exports = { nearest }
