'use strict'
// Lowered code must do what V8 does with the original: the same value, after the same calls.

const { parse } = require('acorn')
const { lowerToEs5 } = require('../../lib/webpack/es5')

const lower = code => lowerToEs5({ code }, () => require('vue-template-es2015-compiler/buble.js')).code

function outcome(code) {
  const calls = []
  const log = value => (calls.push(value), value)
  const method = function (...args) {
    return { self: this?.name, args, b: this?.b }
  }
  const a = { name: 'a', zero: 0, none: null, method, b: { name: 'b', method, list: [1, 2] } }
  try {
    const run = new Function(`'use strict';${code}\nreturn run`)()
    return JSON.stringify({ value: run(a, null, log, method), calls, a })
  } catch (error) {
    return error.name
  }
}

const EXPRESSIONS = [
  'a?.b',
  'none?.b.c.d',
  'a?.none.c',
  'a?.b?.list?.[log(1)]',
  'none?.[log(1)]',
  '(none?.b).c',
  'a?.method(1)',
  'a.method?.()',
  'a.b.method?.(1, 2,)',
  'a?.method?.(none?.b)',
  'a?.b.method?.().b?.name',
  'a?.[log("method")]?.(...a.b.list)',
  'log(a)[log("method")]?.(log(3))',
  'a.missing?.(log(1)).b',
  'method?.(1)',
  'a.method()?.b?.method?.()',
  '(a.none ?? a.b).method?.()',
  'a\n  ?.b // note\n  .method ?. (\n1)',
  'new Object(a)?.name',
  'typeof none?.b + !a?.zero',
  '[delete a?.b.list, delete none?.b, delete (a?.zero)]',
  'a.zero ?? log(1)',
  'none ?? a.none ?? log(2)',
  'none?.b??a?.name',
  '(a.zero || none) ?? (log(0) && 1)',
  'none ?? 1 ? 2 : 3',
  'a.zero?.5:1',
  '`${a?.name}${none ?? "?."}`',
  '[a, none].map((each, i, all, d = each?.name) => d ?? each?.b)',
  '({ ...a?.b, a: none?.b, [a?.name]: /a??/.source })'
]

test.each([
  ...EXPRESSIONS.map(expression => `return (${expression})`),
  'log(1)\na?.method(log(2))\nnone ?? log(3)\ndelete a?.b',
  'if (none) a?.method(log(1)); else a?.method(log(2))',
  'return a?.name'
])('%s', body => {
  const code = `var run = function (a, none, log, method) {${body}\n}`
  const lowered = lower(code)
  expect(() => parse(lowered, { ecmaVersion: 5 })).not.toThrow()
  expect(outcome(lowered)).toBe(outcome(code))
})

test('ES5 is left as it is, without Bublé', () => {
  const module = { code: 'var a = "b => c?.d"' }
  expect(lowerToEs5(module, undefined)).toBe(module)
})

test.each(['(a?.b)()', '(a.b)?.()'])('%s is refused, since its `this` would be lost', code => {
  expect(() => lower(code)).toThrow(/cannot be lowered to ES5: a method in parentheses/)
})

test.each(['async a => await a', 'async (a) => { await a }'])(
  '%s is refused, since Bublé mistreats it',
  code => {
    expect(() => lower(code)).toThrow(/cannot be lowered to ES5: it has an async arrow function/)
  }
)

test('transpileOptions reach Bublé', () => {
  const buble = () => require('vue-template-es2015-compiler/buble.js')
  expect(lowerToEs5({ code: 'a = { ...b }' }, buble, { objectAssign: 'merge' }).code).toBe('a = merge({}, b)')
})
