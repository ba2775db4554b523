'use strict'
// Shapes on which a careless parser or reader takes quadratic or exponential time, and so passes Jest's timeout.

const sfc = require('../../compiler-sfc')
const { compile, errorOf, propsIn, setup, typed } = require('./support/compile')

const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n')
const chain = (first, next, count, use = `T${count}`) =>
  typed(
    `type ${first}\n${lines(
      count,
      index => `type ${next.replaceAll('$N', `T${index + 1}`).replaceAll('$P', `T${index}`)}`
    )}\ndefineProps<(${use})>()`
  )

describe('a type that doubles at each alias', () => {
  test.each([
    ['T0 = { a: 1 }', '$N = $P & $P', 'T60'],
    ['T0 = { a: 1 }', '$N = $P | $P', 'T60'],
    ['T0 = { a: 1 }', '$N = Required<$P> & Partial<$P>', 'T60'],
    ['T0<A> = { a: A }', '$N<A> = $P<A | 1> & $P<A | 1>', 'T60<1>'],
    ['T0 = 1', '$N = $P | $P', '{ a: T60 }']
  ])('%s, then %s, is read', (first, next, use) => {
    expect(propsIn(compile(chain(first, next, 60, use)).content)).toEqual({ a: 'Number!' })
  })

  test.each([
    ['T0<A> = { a: A }', '$N<A> = $P<[A]> & $P<A[]>', 'T60<1>'],
    ['T0 = "a" | "b"', '$N = `${$P}${$P}`', 'Record<T60, 1>'],
    ['T0 = "a"', '$N = `${$P}${$P}`', '{ a: T60 }']
  ])('%s, then %s, passes the limit', (first, next, use) => {
    expect(() => compile(chain(first, next, 60, use))).toThrow('limit of 250,000 steps')
  })
})

test('a type that grows without end passes the limit of depth', () => {
  expect(() => compile(typed('type A<T> = A<[T]>\ndefineProps<A<1>>()'))).toThrow('limit of 512 levels')
  expect(() => compile(chain('T0 = {}', '$N = $P', 600))).toThrow('limit of 512 levels')
})

test.each(['(', '[', '{a:', '`${', 'f(', '<a>', 'class{a=', '()=>'])(
  '%s nested 100,000 times passes the limit of depth',
  opening => {
    const code = `x = ${opening.repeat(1e5)}`
    expect(errorOf(() => compile(setup(code))).reason).toContain('limit of 512 levels')
    expect(sfc.rewriteDefault(`export default 1\n${code}`, 'main')).toBe(`const main = 1\n${code}`)
  }
)

const COUNT = 30000

test.each([
  [
    'imports',
    typed(
      lines(COUNT, i => `import { a${i} } from "a"`),
      `<template><p>${lines(COUNT, i => `{{ a${i} }}`)}</p></template>`
    ),
    `a${COUNT - 1} }`
  ],
  [
    'props with defaults',
    typed(
      `const p = withDefaults(defineProps<{${lines(COUNT, i => `a${i}?: 1`)}}>(), {${lines(
        COUNT,
        i => `a${i}: ${i},`
      )}})`
    ),
    `default: ${COUNT - 1}`
  ],
  [
    'props of a utility',
    typed(`defineProps<Partial<{${lines(COUNT, i => `a${i}: 1`)}}>>()`),
    `a${COUNT - 1}: {`
  ],
  ['comparisons that could be generics', typed(`a${' < b'.repeat(COUNT)}`), 'a < b'],
  ['parentheses that could be parameters', typed(`${'(a = '.repeat(100)}1${')'.repeat(100)}`), '(a = '],
  [
    'CSS variables',
    setup('', `<style>a { b: ${lines(COUNT, i => `v-bind(c${i}) v-bind(`)} }</style>`),
    `c${COUNT - 1}`
  ],
  [
    'exports among unknown syntax',
    `<script>::\n${lines(COUNT, i => `export const a${i} = {`)}</script><style>a{b:v-bind(c)}</style>`,
    '__default__'
  ]
])('many %s', (_, source, expected) => {
  expect(compile(source, { sourceMap: true }).content.includes(expected)).toBe(true)
})
