'use strict'
// With isTS, code compiles as what TypeScript's own compiler makes of it.

const assert = require('node:assert')
const ts = require('typescript')
const { compileTemplate } = require('../..')
const { inMode } = require('../support/environment')
const { program, tryModule } = require('./support/program')
const { forEachRound } = require('./support/rounds')
const { SITES, generateScript } = require('./support/script-generator')
const { TypedGrammar } = require('./support/typed-grammar')

const compileHandler = (code, isTS) =>
  inMode('production', () =>
    compileTemplate({
      source: SITES.statements.template(code),
      isTS,
      compilerOptions: { corrections: false }
    })
  )

/** The JavaScript for some statements, or undefined if they are not valid. */
function transpiled(code) {
  const { outputText, diagnostics } = ts.transpileModule(code, {
    reportDiagnostics: true,
    compilerOptions: { target: ts.ScriptTarget.ESNext }
  })
  return diagnostics.length === 0 && tryModule(outputText) ? outputText : undefined
}

test('erases types as TypeScript does', () => {
  forEachRound({
    rounds: 600,
    shares: { same: 0.6 },
    generate: random => new TypedGrammar(random).statements(random.between(2, 4)),
    check(typed) {
      const plain = transpiled(typed)
      // In `a < b! > (c)` TypeScript's parser sees a type of JSDoc, which its checker then refuses.
      if (plain === undefined || / < .*!.* > /.test(typed)) return 'invalid'
      const { code, errors } = compileHandler(typed, true)
      if (errors.length > 0) {
        assert.match(errors[0].msg, /needs parentheses/)
        return 'refused'
      }
      assert.equal(program(code), program(compileHandler(plain, false).code), `${code}\n${plain}`)
      return 'same'
    }
  })
})

test('leaves JavaScript as it is', () => {
  forEachRound({
    rounds: 1500,
    shares: { same: 0.3 },
    generate: random => generateScript(random, 'statements'),
    check(script) {
      const plain = compileHandler(script, false)
      if (plain.errors.length > 0 || /<[^]*>/.test(script)) return 'other'
      const { code, errors } = compileHandler(script, true)
      assert.deepEqual([errors, code], [[], plain.code])
      return 'same'
    }
  })
})

test.each([
  ['parentheses', count => '(a = '.repeat(count) + '1' + ')'.repeat(count)],
  ['conditions', count => 'a ? (b) : c => '.repeat(count) + '1'],
  ['comparisons', count => 'a < ('.repeat(count) + '1' + ')'.repeat(count)],
  ['arrows', count => '(a: A = '.repeat(count) + '1' + ') => a'.repeat(count)]
])('tries each of 100 nested %s once', (_, nest) => {
  expect(compileHandler(nest(100), true).errors).toEqual([])
})

test.each([
  ['type', `a! as ${'['.repeat(5000)}A${']'.repeat(5000)}`],
  ['assertion', `${'<A>'.repeat(5000)}a`]
])('names the limit for a deep %s', (_, code) => {
  expect(compileHandler(code, true).errors[0].msg).toContain('limit of 256 levels')
})
