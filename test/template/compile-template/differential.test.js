'use strict'
// compileTemplate on seeded templates: against vue/compiler-sfc, and against its own other forms.

const assert = require('node:assert')
const { TraceMap, eachMapping } = require('@jridgewell/trace-mapping')
const sfc = require('vue/compiler-sfc')
const { compileTemplate } = require('../../..')
const { describeTree, program, tryModule } = require('../../js/support/program')
const { forEachRound } = require('../../js/support/rounds')
const { MODES, inMode, withConsole } = require('../../support/environment')
const { generateHooks } = require('../../support/hooks-generator')
const { generateAssetOptions, generateOptions } = require('./support/options-generator')

// Inputs on which the results may differ. These are consulted only when they do.
const KNOWN_DIFFERENCES = [
  // The reference reads a backslash in the name of an attribute or a filter as an escape.
  ({ source }) => /[\s|][^\s"'=<>]*\\/.test(source),
  // It gives the inline template of a functional one no instance.
  ({ source, isFunctional }) => isFunctional && /inline-template/i.test(source),
  // It lets a line comment swallow its own code.
  ({ source }) => source.includes('// c'),
  // A dynamic argument that is empty or has no value leaves a hole in an array there.
  ({ source }) => /[:@.]\[\]|[:.]\[\S*\][^\s=]*(\s*=\s*(["'])\s*\2|\s+[^\s=]|\/?>)/.test(source),
  // A bracket closes one of the compiler's own.
  ({ source }) => /a\) \| \(b|\} \| \{/.test(source)
]

const mayDiffer = options => KNOWN_DIFFERENCES.some(applies => applies(options))
const isModuleError = error => Object.hasOwn(Object(error), 'toString')

// Hooks keep state, so each call gets new ones.
function run(tool, { hooksSeed, ...options }) {
  const hooks = hooksSeed === undefined ? {} : generateHooks(hooksSeed, { edits: false }).options
  const compilerOptions = { ...options.compilerOptions, ...hooks }
  return withConsole(() => tool({ ...options, compilerOptions })).result
}

function referenceResult(options) {
  try {
    return run(sfc.compileTemplate, options)
  } catch {
    return { code: 'it threw', errors: [] }
  }
}

/** Ours may add errors that only a module has, and leave out those about code that is valid. */
function checkErrors(options, actual, expected) {
  const known = new Set(expected.map(error => JSON.stringify(error)))
  for (const error of actual) {
    const { start, end } = error
    if (isModuleError(error))
      assert.ok(start >= 0 && start <= end && end <= options.source.length, 'no range')
    else if (known.size > 0)
      assert.ok(known.has(JSON.stringify(error)) || mayDiffer(options), JSON.stringify(error))
  }
}

function checkAgainstReference(options) {
  const actual = run(compileTemplate, options)
  const expected = referenceResult(options)
  checkErrors(options, actual.errors, expected.errors)
  const module = tryModule(actual.code)
  assert.ok(module, `not valid: ${actual.code}`)
  const expectedModule = expected.errors.length === 0 && tryModule(expected.code)
  if (!expectedModule) return 'refused'
  assert.strictEqual(JSON.stringify(actual.tips), JSON.stringify(expected.tips))
  if (describeTree(module) === describeTree(expectedModule)) return 'same'
  assert.ok(mayDiffer(options), `${actual.errors[0] ?? actual.code}\n${expected.code}`)
  return 'different'
}

describe.each(MODES)("the program is vue/compiler-sfc's in %s", mode => {
  const shares = { same: 0.15, refused: 0.1 }

  test('on generated templates', () => {
    inMode(mode, () =>
      forEachRound({ rounds: 150, shares, generate: generateOptions, check: checkAgainstReference })
    )
  })

  test('with hooks', () => {
    const generate = random => ({ ...generateOptions(random), hooksSeed: random.below(2 ** 32) })
    inMode(mode, () => forEachRound({ rounds: 40, shares, generate, check: checkAgainstReference }))
  })
})

test("asset URLs are vue/compiler-sfc's where they need no escape", () => {
  const check = options => {
    assert.strictEqual(compileTemplate(options).code.trim(), sfc.compileTemplate(options).code.trim())
    return compileTemplate(options).code.includes('require(') ? 'required' : 'kept'
  }
  forEachRound({ rounds: 150, shares: { required: 0.1, kept: 0.2 }, generate: generateAssetOptions, check })
})

/** Runs `check(options, result)` on the generated templates that compile. */
function forEachModule(check) {
  const checkIfValid = options => {
    const result = run(compileTemplate, options)
    if (result.errors.length > 0) return 'refused'
    check(options, result)
    return 'checked'
  }
  inMode('production', () =>
    forEachRound({ rounds: 150, shares: { checked: 0.4 }, generate: generateOptions, check: checkIfValid })
  )
}

test('prettify gives the same program', () => {
  forEachModule((options, { code }) => {
    assert.ok(program(run(compileTemplate, { ...options, prettify: true }).code) === program(code))
  })
})

test('a BOM and CRLF give the same code', () => {
  forEachModule((options, { code }) => {
    const source = '\ufeff' + options.source.replaceAll('\n', '\r\n')
    assert.strictEqual(run(compileTemplate, { ...options, source }).code, code)
  })
})

test('a source map leads from each element and each name of the instance to its text', () => {
  forEachModule(given => {
    const options = { ...given, bindings: undefined, prettify: true }
    const { code, map } = run(compileTemplate, { ...options, sourceMap: true })
    assert.strictEqual(code, run(compileTemplate, options).code)
    const sourceLines = options.source.split('\n')
    const origins = new Map()
    eachMapping(new TraceMap(map), ({ generatedLine, generatedColumn, originalLine, originalColumn }) => {
      origins.set(`${generatedLine}:${generatedColumn}`, sourceLines[originalLine - 1].slice(originalColumn))
    })
    code.split(/[\n\u2028\u2029]/).forEach((line, index) => {
      for (const match of line.matchAll(/_vm\.([a-z]\w*)|\b_c\('/g)) {
        const origin = origins.get(`${index + 1}:${match.index}`)
        assert.ok(origin?.startsWith(match[1] ?? '<'), `${match[0]} in ${line} comes from ${origin}`)
      }
    })
  })
})
