'use strict'
// Runs a check on seeded inputs. Round n uses the seed SEED + n, and ROUNDS sets their number.

const { inspect } = require('node:util')
const { Random } = require('../../support/random')

const FIRST_SEED = Number(process.env.SEED ?? 1)
const MOST_FAILURES = Number(process.env.FAILURES ?? 3)

/**
 * `check(input)` throws on a fault, and otherwise names the kind of case that the input turned out to be.
 * `shares` gives the least share of each kind, so that a generator that drifts cannot empty the test.
 */
function forEachRound({ rounds: defaultRounds, shares, generate, check }) {
  const rounds = Number(process.env.ROUNDS ?? defaultRounds)
  const counts = {}
  const failures = []
  for (let seed = FIRST_SEED; seed < FIRST_SEED + rounds && failures.length < MOST_FAILURES; seed++) {
    const input = generate(new Random(seed))
    try {
      const kind = check(input)
      counts[kind] = (counts[kind] ?? 0) + 1
    } catch (error) {
      const shown = inspect(input, { depth: 4, maxStringLength: null, breakLength: Infinity })
      failures.push(`SEED=${seed} ROUNDS=1\n${error.message}\n${shown}`)
    }
  }
  if (failures.length > 0) throw new Error(failures.join('\n\n'))
  if (rounds < defaultRounds) return
  for (const [kind, share] of Object.entries(shares)) expect(counts[kind] / rounds).toBeGreaterThan(share)
}

module.exports = { forEachRound }
