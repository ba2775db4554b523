'use strict'

const { compileStyle, compileStyleAsync } = require('../../compiler-sfc')
const { compile, compileWithVue, optionsFor } = require('./support/compile')

test.each([
  'a {}\n b {',
  'a {}\r\n}',
  'a { b: "😀" "c }',
  'a { b: (c }',
  'a { b: url(c }',
  'a {} /* b',
  'a { color red }',
  'a {\n  // b\n  top: 0 }',
  'a { color: red\n  top: 0 }',
  '@ {}'
])('%j has the error that PostCSS gives', source => {
  const [{ name, message, reason, file, line, column }] = compileWithVue(source).errors
  expect(compile(source).errors).toHaveLength(1)
  expect(compile(source).errors[0]).toMatchObject({ name, message, reason, file, line, column, source })
})

test.each([
  ['a {}\n// b\nc {}', 'Unexpected "/" in a selector', 2, 1, 5],
  ['a /* b */ c: d {}', 'Unexpected ":" in a selector', 1, 12, 11],
  ['\ufeffa {}\r\nb,,c {}', 'Empty selector', 2, 1, 7]
])('the selector in %j has an error with a place', (source, reason, line, column, offset) => {
  expect(compileWithVue(source).errors).toHaveLength(1)
  expect(compile(source).errors[0]).toMatchObject({ reason, line, column, offset })
})

test('an error leaves no code, and prints with its line', async () => {
  const result = await compileStyleAsync(optionsFor('a { b }'))
  expect(result).toEqual({ code: '', errors: [expect.any(Error)], tips: [] })
  expect(String(result.errors[0])).toMatch(/A\.vue:1:5: Unknown word b\n\n.*a { b }\n.*\^/)
})

test('source and id must be strings', () => {
  expect(() => compileStyle({ id: 'a' })).toThrow('The source of a style must be a string.')
  expect(() => compileStyle({ source: '' })).toThrow('The id of a style must be a string.')
})

test('a corrected :deep() takes 256 selectors', () => {
  const errorsFor = count => compile(`:deep(${Array(count).fill('a')}){}`, { corrections: true }).errors
  expect(errorsFor(256)).toEqual([])
  expect(errorsFor(257)[0].reason).toMatch('limit of 256')
})

describe('hostile shapes take linear time', () => {
  const many = text => text.repeat(200_000)
  test.each([
    ['nested rules', `${many('a{')}${many('}')}`, 0],
    ['nested pseudos', `${many(':deep(')}a${many(')')}{}`, 0],
    ['open brackets', `a{b:${many('([')}}`, 1],
    ['a long list', `${many('a /**/ ,')}b{}`, 0],
    ['unclosed bindings', `a{b:"${many('v-bind(')}"}`, 0],
    ['priorities', `a{b:v-bind(c)${many('! important ')}}`, 0],
    ['animations', `@keyframes a{}b{animation:${many('c ')},${many('a,')}}`, 0],
    ['keyframes', Array.from({ length: 100_000 }, (_, index) => `@keyframes a${index}{}`).join(''), 0],
    ['semicolons and comments', many(';/**/'), 0]
  ])('%s', (_, source, errors) => {
    const start = performance.now()
    expect(compile(source, { corrections: true, sourceMap: true }).errors).toHaveLength(errors)
    expect(performance.now() - start).toBeLessThan(10_000)
  })
})
