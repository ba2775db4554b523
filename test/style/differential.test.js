'use strict'
// Seeded stylesheets against vue/compiler-sfc. SEED and ROUNDS widen the run.

const { Random } = require('../support/random')
const { compile, compileAsVue, compileWithVue } = require('./support/compile')
const { generateStylesheet, mutateStylesheet } = require('./support/generator')

const FIRST_SEED = Number(process.env.SEED ?? 1)
const ROUNDS = Number(process.env.ROUNDS ?? 1000)

// Beside punctuation, white space and comments mean nothing.
const squeeze = css => css.replace(/\s+/g, ' ').replace(/( ?\/\*.*?\*\/)* ?([{};,]) ?/g, '$2')

/** The rounds in which Vue builds the stylesheet. */
function builtByVue(generate) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const seed = FIRST_SEED + round
    const random = new Random(seed)
    const source = generate(random)
    const options = { scoped: random.chance(0.8), trim: random.chance(0.8), isProd: random.chance(0.5) }
    return {
      seed,
      source,
      options,
      expected: compileWithVue(source, options),
      actual: compileAsVue(source, options),
      byDefault: compile(source, options)
    }
  })
  return rounds.filter(({ expected }) => expected.errors.length === 0)
}

const differs = ({ expected, actual }) => squeeze(expected.code) !== squeeze(actual.code)
const brief = rounds => rounds.slice(0, 3).map(({ seed, source, options }) => ({ seed, source, options }))

test('a generated stylesheet gives the same code', () => {
  const rounds = builtByVue(generateStylesheet)
  expect(brief(rounds.filter(differs))).toEqual([])
  const identical = rounds.filter(({ expected, actual }) => expected.code === actual.code)
  expect(identical.length).toBeGreaterThanOrEqual(Math.floor(ROUNDS * 0.95))
})

test('the default differs from Vue only with a tip', () => {
  const isSilent = ({ options, actual, byDefault }) =>
    !options.isProd && actual.code !== byDefault.code && byDefault.tips.length === 0
  expect(brief(builtByVue(generateStylesheet).filter(isSilent))).toEqual([])
})

test('a damaged stylesheet that Vue builds still builds', () => {
  const rounds = builtByVue(random => mutateStylesheet(random, generateStylesheet(random)))
  expect(
    brief(rounds.filter(({ actual, byDefault }) => actual.errors.length + byDefault.errors.length))
  ).toEqual([])
  expect(rounds.length).toBeGreaterThanOrEqual(Math.floor(ROUNDS * 0.4))
  // Vue respells some selectors that no browser reads, such as [a=].
  expect(rounds.filter(differs).length).toBeLessThanOrEqual(Math.ceil(ROUNDS * 0.01))
})
