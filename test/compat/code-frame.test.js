'use strict'

const { generateCodeFrame } = require('../..')

const SOURCE = 'one\ntwo\nthree\nfour\nfive\nsix\nseven'
const lines = (...args) => generateCodeFrame(...args).split('\n')

test.each([
  [
    'two lines of context on each side',
    15,
    17,
    ['2  |  two', '3  |  three', '4  |  four', '   |   ^^', '5  |  five', '6  |  six']
  ],
  ['the first line', 0, 3, ['1  |  one', '   |  ^^^', '2  |  two', '3  |  three']],
  [
    'a range over several lines',
    5,
    16,
    ['1  |  one', '2  |  two', '   |   ^^', '3  |  three', '   |  ^^^^^', '4  |  four', '   |  ^^']
  ],
  ['an empty range', 1, 1, ['1  |  one', '   |   ', '2  |  two', '3  |  three']],
  ['a reversed range', 6, 1, ['1  |  one', '2  |  two', '   |    ', '3  |  three', '4  |  four']],
  ['a negative start', -2, 1, ['1  |  one', '   |  ^^^', '2  |  two', '3  |  three']],
  ['a fractional range', 0.5, 2.5, ['1  |  one', '   |  ^^', '2  |  two', '3  |  three']],
  ['an end of NaN', 0, NaN, ['1  |  one', '   |  ', '2  |  two', '3  |  three']]
])('frames %s', (_, start, end, expected) => {
  expect(lines(SOURCE, start, end)).toEqual(expected)
})

test('frames the whole source by default', () => {
  expect(lines('ab\ncd')).toEqual(['1  |  ab', '   |  ^^', '2  |  cd', '   |  ^^'])
})

test('keeps the gutter in line up to three digits', () => {
  expect(lines('a\n'.repeat(100), 198, 199)).toEqual([
    '97 |  a',
    '98 |  a',
    '99 |  a',
    '   |    ',
    '100|  a',
    '   |  ^',
    '101|  '
  ])
})

test.each([1000, Infinity, NaN])('has no frame for a start of %p', start => {
  expect(generateCodeFrame(SOURCE, start, 2)).toBe('')
})

// The reference never returns from these.
test.each([100, 2 ** 53, Infinity])('marks up to the last line for an end of %p', end => {
  expect(lines('ab\ncd', 0, end)).toEqual(['1  |  ab', '   |  ^^', '2  |  cd', '   |  ^^'])
})

test('frames the whole of a source with CRLF line ends', () => {
  expect(lines('a\r\nb\r\nc')).toEqual(['1  |  a', '   |  ^', '2  |  b', '   |  ^', '3  |  c', '   |  ^'])
})

test('returns on every pair of odd bounds', () => {
  const bounds = [-Infinity, -(2 ** 31), -1, 0, 2.5, 2 ** 31, Infinity, NaN, null, undefined]
  for (const start of bounds) {
    for (const end of bounds) expect(typeof generateCodeFrame(SOURCE, start, end)).toBe('string')
  }
})
