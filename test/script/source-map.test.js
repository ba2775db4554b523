'use strict'

const { TraceMap, eachMapping } = require('@jridgewell/trace-mapping')
const sfc = require('../../compiler-sfc')

const CODE = ['  import a from "a"', '  const größe = "😀" + a.b, c = [1]', '  foo(größe)']

/** The start of the text at both ends of each segment. */
function ends(code, map, source) {
  const [generated, original] = [code, source].map(text => text.split('\n'))
  const pairs = []
  eachMapping(new TraceMap(map), m => {
    pairs.push([
      generated[m.generatedLine - 1][m.generatedColumn],
      original[m.originalLine - 1][m.originalColumn]
    ])
  })
  return pairs.filter(([character]) => character?.trim())
}

function expectExact({ content, map }, source, least) {
  const pairs = ends(content, map, source)
  expect(pairs.filter(([generated, original]) => generated !== original)).toEqual([])
  expect(pairs.length).toBeGreaterThanOrEqual(least)
  expect([map.sources, map.sourcesContent]).toEqual([['App.vue'], [source]])
}

describe.each(['\n', '\r\n'])('with the line end %j, every token leads to itself', end => {
  const file = (attributes, more = '') =>
    [
      '\ufeff<template>',
      '<p/></template>',
      `<script${attributes}>`,
      ...CODE,
      `</script>${more}`,
      '<style>',
      '  a { top: 0 }',
      '</style>'
    ].join(end)

  test.each([
    ['a plain script', '', {}, {}],
    ['one without the map of parse', '', { sourceMap: false }, {}],
    ['one that is rewritten', '', {}, { genDefaultAs: 'main' }],
    ['one that is de-indented', '', { compilerParseOptions: { deindent: true } }, { genDefaultAs: 'main' }],
    [
      'one that is padded with spaces',
      '',
      { compilerParseOptions: { pad: 'space' } },
      { genDefaultAs: 'main' }
    ],
    ['one that is padded with lines', ' lang="ts"', { compilerParseOptions: { pad: 'line' } }, {}],
    ['<script setup>', ' setup', {}, {}]
  ])('in %s', (_, attributes, parseOptions, options) => {
    const source = file(attributes)
    expectExact(
      sfc.compileScript(sfc.parse({ source, filename: 'App.vue', ...parseOptions }), { id: 'a', ...options }),
      source,
      25
    )
  })

  test.each([false, 'line'])("in a style's block, with pad %j", pad => {
    const source = file('')
    expectExact(
      sfc.parse({ source, filename: 'App.vue', compilerParseOptions: { pad } }).styles[0],
      source,
      6
    )
  })
})

test('a fault in a de-indented script has its offset in the file', () => {
  const source = '<script>\n    a\n    b @\n</script>'
  const { fault } = sfc.compileScript(sfc.parse({ source, compilerParseOptions: { deindent: true } }))
  expect(source.slice(fault.start, fault.end)).toBe('@')
})
