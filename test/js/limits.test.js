'use strict'
// A parser that took more than linear time on these would not finish them.

const { compile } = require('../..')
const { inMode } = require('../support/environment')
const { bound, refusal } = require('./support/bound')

const LIMIT = 256
const LONG = 50000
const nest = (open, inner, close, depth) => open.repeat(depth) + inner + close.repeat(depth)

describe.each([
  ['parentheses', '(', 'a', ')'],
  ['arrays', '[', 'a', ']'],
  ['calls', 'f(', 'a', ')'],
  ['members', 'a[', 'a', ']'],
  ['objects', '+{a:', 'a', '}'],
  ['templates', '`${', 'a', '}`'],
  ['conditions', 'a?', 'a', ':a'],
  ['arrows', 'a=>', 'a', ''],
  ['defaults of arrows', '(a=', 'a', ')=>a'],
  ['assignment patterns', '[', 'a', ']=a'],
  ['constructors', 'new ', 'a', ''],
  ['classes', 'class A extends ', 'a', '{}'],
  ['blocks', '{', 'a', '}'],
  ['branches', 'if(a)', 'a', ''],
  ['loops', 'for(;;)', 'a', ''],
  ['functions', 'function f(){', 'a', '}']
])('nested %s', (name, open, inner, close) => {
  // A pattern with a value takes two levels.
  const depth = name === 'assignment patterns' ? LIMIT / 2 : LIMIT

  test('are accepted up to the limit', () => {
    expect(refusal(nest(open, inner, close, depth))).toBeUndefined()
  })

  test('are refused far past it', () => {
    expect(refusal(nest(open, inner, close, LONG))).toBe(
      'The expression is nested deeper than the limit of 256 levels'
    )
  })
})

test('`compile` has no such limit, as it asks the engine', () => {
  const template = `<p :a="${nest('[', 'a', ']', 2 * LIMIT)}"></p>`
  expect(inMode('development', () => compile(template).errors)).toEqual([])
})

test.each([
  ['operators', '§a+', '§a'],
  ['powers', '§a**', '§a'],
  ['commas', '§a,', '§a'],
  ['assignments', '§a=', '§a'],
  ['conditions', '§a?§b:', '§a'],
  ['prefixes', '!', '§a'],
  ['statements', '§a;', ''],
  ['else-ifs', 'if(§a);else ', '§a'],
  ['arrows side by side', '(a,b)=>§c,', '§a'],
  ['patterns side by side', '[§a]=§b;', '']
])('a flat chain of %s has no limit', (_, link, end) => {
  const marked = link.repeat(LONG) + end
  expect(bound(marked.replaceAll('§', '')) === marked.replaceAll('§', '_vm.')).toBe(true)
})

test.each(['.b', '?.b', '[0]', '()', '`b`'])('a flat chain of %s has no limit', link => {
  const chain = 'a' + link.repeat(LONG)
  expect(bound(chain) === `_vm.${chain}`).toBe(true)
})

test('a scope may declare any number of names', () => {
  const names = Array.from({ length: LONG }, (_, index) => `a${index}`)
  expect(bound(`let ${names}; [${names}, b]`).endsWith(`a${LONG - 1}, _vm.b]`)).toBe(true)
})
