'use strict'
// Holds this package against the reference on generated inputs. Round n uses the seed SEED + n, so
// `SEED=1000000 ROUNDS=100000 npx jest differential` widens a run, and ROUNDS=1 repeats one case.

const { inspect } = require('node:util')
const product = require('../..')
const { difference } = require('./difference')
const { withConsole, withEnv } = require('./environment')
const { Random } = require('./random')
const { reference } = require('./reference')

const FIRST_SEED = Number(process.env.SEED ?? 1)
const MOST_FAILURES = 3

const show = input => inspect(input, { depth: 4, maxStringLength: null, breakLength: Infinity })

function attempt(job) {
  try {
    return { outcome: withConsole(job) }
  } catch (error) {
    return { error }
  }
}

/**
 * Asserts that `run(compiler, input)` returns and prints the same for both compilers, on each input that
 * `generate(random)` makes. Where the reference throws there is no expected value.
 */
function expectSameAsReference({ env, rounds: defaultRounds, generate, run }) {
  const rounds = Number(process.env.ROUNDS ?? defaultRounds)
  const oracle = reference(env.VUE_ENV)
  const failures = []
  let compared = 0
  withEnv({ VUE_ENV: undefined, ...env }, () => {
    for (let seed = FIRST_SEED; seed < FIRST_SEED + rounds && failures.length < MOST_FAILURES; seed++) {
      const input = generate(new Random(seed))
      const expected = attempt(() => run(oracle, input))
      if (expected.error) continue
      compared++
      const actual = attempt(() => run(product, input))
      const problem = actual.error
        ? `threw ${actual.error.stack}`
        : difference(expected.outcome, actual.outcome)
      if (problem) failures.push(`SEED=${seed} ROUNDS=1\n${problem}\n${show(input)}`)
    }
  })
  if (failures.length > 0) throw new Error(`Differs from the reference:\n\n${failures.join('\n\n')}`)
  // A generator on which the reference mostly throws would test nothing.
  expect(compared).toBeGreaterThanOrEqual(Math.floor(rounds * 0.8))
}

module.exports = { expectSameAsReference }
