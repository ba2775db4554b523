'use strict'
// Lowered code must do what V8 does with the original: the same value, after the same calls.

const { parse } = require('acorn')
const { lowerToEs5 } = require('../../../lib/integrations/webpack/shared/es5')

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
  '"a\u2028b\u2029"',
  '"a\\\u2028b\\\\\u2028"',
  '`a\u2028${a.name}\\u2029\r`',
  '[1, // note\u2028 2]',
  'log(...a.b.list,a.zero**2)',
  '[1].map(x=>[a.zero,a.none]=[x,2])',
  '({ ...a?.b, a: none?.b, [a?.name]: /a??/.source })'
]

test.each([
  ...EXPRESSIONS.map(expression => `return (${expression})`),
  'log(1)\na?.method(log(2))\nnone ?? log(3)\ndelete a?.b',
  'if (none) a?.method(log(1)); else a?.method(log(2))',
  'return a?.name',
  'if(none)return null;[a.zero,a.none]=[a.none,a.zero]',
  'if(a)log(1);else log(2);({name:a.none}=a.b)',
  'if(none){log(1)}[a.zero]=a.b.list;log(2)',
  'for(let i=0;i<2;i++)[a.zero]=[log(i)];[a.none]=[3]',
  'for(let i=0;i<2;i++){log(()=>i);return [a.zero]=[4]}'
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

test.each([
  ['f(a.b **= 2)', 'it has `**=`'],
  ['({ a = b.c.d(...e) }) => a', "a parameter's default calls a method with `...`"],
  ['() => { for (let i; ; ) { f(() => i); return[...a] } }', 'Bublé makes invalid code of it']
])('%s is refused, since Bublé garbles it', (code, cause) => {
  expect(() => lower(code)).toThrow(`cannot be lowered to ES5: ${cause}`)
})

test('an error shows only the code around its place', () => {
  const calls = 'f();'.repeat(1000)
  expect(() => lower(`${calls}a ||= 1;${calls}`)).toThrow(/^.*\n.{50,60}\|\|= 1.{50,60}\n.*$/)
})

test('transpileOptions reach Bublé', () => {
  const buble = () => require('vue-template-es2015-compiler/buble.js')
  expect(lowerToEs5({ code: 'a = { ...b }' }, buble, { objectAssign: 'merge' }).code.trim()).toBe(
    'a = merge({}, b)'
  )
})
