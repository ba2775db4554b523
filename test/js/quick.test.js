'use strict'
// Code at the edge of what the short cut in front of the parser accepts. A comment takes it past the short cut.

const { compileTemplate } = require('../../compiler-sfc')
const { inMode } = require('../support/environment')
const { quoted } = require('./support/script-generator')

function outcome(code, isTS) {
  const source = `<p v-for="local in list" v-a=${quoted(code)} />`
  const result = inMode('production', () => compileTemplate({ source, isTS }))
  return result.errors.length > 0 ? 'refused' : result.code.replace(/\/\*\*\/|,expression:.*/g, '')
}

// prettier-ignore
const CODE = [
  'a ? b = 1 : c = 2', 'a + b = 1', '!a = 1', 'a() = 1', 'a.b[c] = local', 'true = 1', '(a) = 1', 'a => b',
  'a - -1', 'a --1', 'a <!--1', 'a < b > (c)', 'a > b < c', '-1 ** 2', 'a ?? b || c', 'a ?.5 : 1',
  '1.', '1.a', '1..a', '01', '1n', '1e3', 'f(a,)', 'f(,)', '[a,,b]', '{a}', '{if: a, "b": c, [d]: e,}',
  '{__proto__: a, "__proto__": b}', '`a${b}$c`', '`${a`', '"\\1"', 'a\n(b)', 'a\n++b', 'aé + b', 'let + 1',
  'function(a){return a + b + local}', 'function(a){return\na}', 'function(a){{b: 1, c: 2}}',
  'function(a){function(b){c}}', 'function(a){return function(b){return a}}', '[function(a){a}, a]',
  'function(_vm){return _vm + b}', 'function(eval){a}', 'function(a){if(a)return;b = a}', '((((((((((a))))))))))'
]

describe.each([false, true])('with isTS: %s', isTS => {
  test.each(CODE)('%j reads as it does in the parser', code => {
    expect(outcome(code, isTS)).toBe(outcome(`/**/${code}`, isTS))
  })
})
