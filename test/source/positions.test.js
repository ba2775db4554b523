'use strict'

const { decode, encode } = require('@jridgewell/sourcemap-codec')
const { parseComponent } = require('../..')
const { applyEdits } = require('../../lib/source/edits')
const { Origin } = require('../../lib/source/origin')
const { SourceFile } = require('../../lib/source/source-file')
const { mapOntoFile } = require('../../lib/source/source-map')

const COMPONENT = '<style></style>\n<template>\n    <p>😀\n\n  \n      <b>文 x</b>\n    </p>\n</template>'

function originOf(text) {
  return new Origin(new SourceFile('a.vue', text), parseComponent(text).template)
}

test('lines end as they do in an editor', () => {
  const file = new SourceFile('a', 'a\r\nb\rc\u2028d\n\ne')
  expect([1, 2, 3, 4, 5].map(number => file.line(number))).toEqual(['a', 'b', 'c\u2028d', '', 'e'])
  expect([0, 3, 7, 11].map(offset => Object.values(file.position(offset)).join(':'))).toEqual([
    '1:1',
    '2:1',
    '3:3',
    '5:2'
  ])
})

describe.each([
  ['LF', COMPONENT],
  ['CRLF', COMPONENT.replaceAll('\n', '\r\n')],
  ['tabs', COMPONENT.replaceAll('  ', '\t')]
])('a block saved with %s', (_, text) => {
  const origin = originOf(text)

  test('finds each of its characters in the file', () => {
    const marks = Array.from(origin.text.matchAll(/\S/g))
    expect(origin.text).toMatch(/^<p>/m)
    expect(marks.map(({ index }) => text[origin.fileOffset(index)])).toEqual(marks.map(([mark]) => mark))
  })

  test('places a diagnostic without its blanks, or at the root', () => {
    const { start, end } = origin.place({
      start: origin.text.indexOf('😀') + 2,
      end: origin.text.indexOf('</p>')
    })
    expect(text.slice(start, end)).toBe('<b>文 x</b>')
    expect(origin.place({})).toEqual({ start: text.indexOf('<p>'), end: text.indexOf('<p>') })
  })

  test('moves a map onto the file', () => {
    const column = origin.text.split('\n')[4].indexOf('x')
    const map = mapOntoFile(encode([[[0], [7, 0, 4, column]]]), origin)
    expect(map).toMatchObject({ sources: ['a.vue'], sourcesContent: [text] })
    expect(decode(map.mappings)).toEqual([[[0], [7, 0, 5, text.split('\n')[5].indexOf('x')]]])
  })
})

test('a map follows edits that add and remove lines', () => {
  const mappings = encode([
    [
      [0, 0, 0, 0],
      [2, 0, 1, 0],
      [3, 0, 2, 0]
    ],
    [[1, 0, 3, 0]]
  ])
  const { code, map } = applyEdits({ code: 'a bc\u2028 d', map: { mappings } }, [
    { start: 2, end: 5, text: 'B' },
    { start: 0, end: 0, text: 'top\n' }
  ])
  expect(code).toBe('top\na B d')
  expect(decode(map.mappings)).toEqual([
    [],
    [
      [0, 0, 0, 0],
      [2, 0, 1, 0],
      [2, 0, 2, 0],
      [4, 0, 3, 0]
    ]
  ])
})
