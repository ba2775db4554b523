'use strict'

const { parseComponent } = require('../../..')
const { inMode } = require('../../support/environment')

const UNCLOSED = '<template><div></template>'

test('reports an element left open', () => {
  expect(parseComponent(UNCLOSED).errors).toEqual(['tag <div> has no matching end tag.'])
})

test('gives its range when asked', () => {
  expect(parseComponent(UNCLOSED, { outputSourceRange: true }).errors).toEqual([
    { msg: 'tag <div> has no matching end tag.', start: 10, end: 15 }
  ])
})

test('reports a block left open', () => {
  expect(parseComponent('<script>a').errors).toEqual(['Mal-formatted tag at end of template: "a"'])
})

test('reports nothing in production', () => {
  expect(inMode('production', () => parseComponent(UNCLOSED).errors)).toEqual([])
})

test.each([undefined, null, 1, {}])('refuses %p as a source', source => {
  expect(() => parseComponent(source)).toThrow(TypeError)
  expect(() => parseComponent(source)).toThrow(/must be a string/)
})
