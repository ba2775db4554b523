'use strict'

const path = require('node:path')
const vue = require('vue/compiler-sfc')
const { forEachRound } = require('../js/support/rounds')
const { mutate } = require('../support/mutate')
const { compile, program } = require('./support/compile')
const { generateComponent, generateTypedComponent } = require('./support/generator')

function outcome({ source, lang, isProd }, compiler) {
  const { content, bindings, imports } = compile(source, { isProd, corrections: false }, compiler)
  const entries = Object.entries(bindings)
  return { content: program(content, lang), entries, mark: bindings.__isScriptSetup, imports }
}

test("generated scripts give Vue's program, bindings and imports", () => {
  forEachRound({
    rounds: 400,
    shares: { same: 0.8 },
    generate: random => ({ ...generateComponent(random), isProd: random.chance(0.5) }),
    check(input) {
      const ours = outcome(input)
      let expected
      try {
        expected = outcome(input, vue)
      } catch {
        return 'broken by Vue'
      }
      expect(ours).toEqual(expected)
      return 'same'
    }
  })
})

function resultOrPlacedError(source, options) {
  try {
    return compile(source, options)
  } catch (error) {
    expect(error).toMatchObject({ reason: expect.any(String), end: expect.any(Number) })
    expect([error.start >= 0, error.start <= error.end, error.end <= source.length]).toEqual([
      true,
      true,
      true
    ])
    return undefined
  }
}

test('any type gives a valid module, or an error at a place', () => {
  const filename = path.join(__dirname, 'fixtures/App.vue')
  forEachRound({
    rounds: 200,
    shares: { compiled: 0.15, refused: 0.2 },
    generate: generateTypedComponent,
    check(source) {
      const result = resultOrPlacedError(source, { filename, corrections: true })
      return result && program(result.content, 'ts') ? 'compiled' : 'refused'
    }
  })
})

test('a damaged component gives a result, or an error at a place', () => {
  forEachRound({
    rounds: 400,
    shares: { compiled: 0.2, refused: 0.1 },
    generate: random => mutate(random, generateComponent(random).source),
    check: source =>
      resultOrPlacedError(source, { sourceMap: true, genDefaultAs: 'main' }) ? 'compiled' : 'refused'
  })
})
