'use strict'
// Corners of the grammar that chance seldom reaches.

const { compile } = require('../..')
const { inMode } = require('../support/environment')
const { reference } = require('../support/reference')
const { refusal } = require('./support/bound')
const { SITES } = require('./support/script-generator')

test.each([
  "function f(...a) { 'use strict'.length }",
  "function f(...a) { 'a'.b; 'use strict' }",
  "class A { 'construc\\tor' = 1; static 'prototype\\0' }",
  "class A extends B { 'construct\\u006fr'() { super() } }",
  "({ __proto__: a, '__pro\\to__': b, ['__proto__']: c, __proto__() {} })",
  '({ __proto__: a, __proto__: b } = c)',
  'class A { get #a() {} set #a(b) {} static async *#b() {} }',
  'for (async.a of b); for (async in b); for (async of => 1; ; );',
  'try {} catch (a) { var a }',
  'a ?.5 : 1',
  'if (a) /b/.test(c); else {} /d/',
  'do a; while (b) c',
  'import("a"); import.meta.url',
  '(a ?? b) || (-c) ** 2'
])('accepts %s', statements => {
  expect(refusal(statements)).toBeUndefined()
})

test.each([
  ['a +', "Unexpected token '}'"],
  ['a b', "Unexpected token 'b'"],
  ["'a", 'Unterminated string'],
  ['`a', 'Unterminated template literal'],
  ['/* a', 'Unterminated comment'],
  ['/(/', 'Invalid regular expression: /(/'],
  ['010', 'Octal literals are not allowed in strict mode'],
  ["'\\1'", 'Invalid escape sequence'],
  ['😀', 'Invalid or unexpected token'],
  ['with (a) b', 'Strict mode code may not include a with statement'],
  ['(a, a) => 1', "Identifier 'a' has already been declared"],
  ['let $event', "Identifier '$event' has already been declared"],
  ['a: a: b', "Label 'a' has already been declared"],
  ['f() = 1', 'Invalid assignment target'],
  ['a?.b = 1', 'Invalid assignment target'],
  ['({ a = 1 })', "Unexpected token '='"],
  ['a ?? b || c', "Unexpected token '||'"],
  ['a.#b', "Private field '#b' must be declared in an enclosing class"],
  ['a => delete a', "Delete of the unqualified identifier 'a' in strict mode"],
  ['var async; for (async of a);', "Unexpected token 'of'"],
  [
    "function f(a = 1) { 'a'\n'use strict' }",
    "Illegal 'use strict' directive in function with non-simple parameter list"
  ],
  ["class A { 'construct\\u006fr' }", 'Invalid class constructor'],
  ["class A { static 'proto\\\ntyp\\x65' }", "Classes may not have a static property named 'prototype'"],
  ["({ __proto__: a, '\\x5f_proto__': b })", "Unexpected token ':'"]
])('refuses %s', (statements, message) => {
  expect(refusal(statements)).toBe(message)
})

test.each([
  // Valid by the standard, yet some versions of V8 refuse them.
  'f(a += 1, [b] = c)',
  'for (a.async of b);',
  'class A { get\n*a() {} }',
  // Valid only outside strict mode.
  '010 + "\\1"',
  'with (a) b',
  'var package, let, yield',
  'delete a',
  'a <!-- b'
])('`compile` leaves the verdict on %s to the engine', statements => {
  const template = SITES.statements.template(statements)
  inMode('development', () =>
    expect(compile(template, { corrections: false }).errors).toEqual(reference().compile(template).errors)
  )
})

test('`compile` makes no function for code that the core accepts', () => {
  const source = '<p v-for="({ a }, i) in b" :c="d?.[0] ?? `${e}`" @f="g(); let h = 1; h++">{{ i | j }}</p>'
  const spy = jest.spyOn(globalThis, 'Function')
  try {
    inMode('development', () => compile(source))
    expect(spy).not.toHaveBeenCalled()
    inMode('development', () => compile('<p :a="b c"></p>', { corrections: false }))
    expect(spy).toHaveBeenCalledTimes(1)
  } finally {
    spy.mockRestore()
  }
})
