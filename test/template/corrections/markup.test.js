'use strict'

const { compile, compileTemplate, parseComponent } = require('../../..')
const { runCompiler } = require('../../../lib/template/compile')
const { noteOn } = require('../../../lib/core/corrections')
const { Flag } = require('../../../lib/core/protocol')
const { MODES, inMode } = require('../../support/environment')
const { code } = require('../../support/outputs')

const condensed = template => code(template, { corrections: true, whitespace: 'condense' })

test.each([
  ['<pre><pre>a</pre>  b\n  c</pre>', `_c('pre',[_c('pre',[_v("a")]),_v("  b\\n  c")])`],
  ['<pre><b><pre/></b> </pre>', `_c('pre',[_c('b',[_c('pre')]),_v(" ")])`],
  ['<b><pre><pre/></pre>a  b</b>', `_c('b',[_c('pre',[_c('pre')]),_v("a b")])`]
])('white space is kept up to the end of the outer <pre> in %j', (template, expected) => {
  expect(condensed(template)).toBe(expected)
})

test.each([
  ['{{ "a   b" }}  c', '_s("a   b")+" c"'],
  ['{{ `a\n ${b  +  1}  c`   +   /d  e/.source }}', '_s(`a\n ${b + 1}  c` + /d  e/.source)'],
  ['{{ a &#60; b<c }}', '_s(a < b<c)'],
  ['{{ a<b &#38;&#x26; c }}', '_s(a<b && c)'],
  ['{{ a &#60; <b>c</b> }}', undefined],
  ['{{ (() => { if (a) /}}/.test(b) })() }}', '_s((() => { if (a) /}}/.test(b) })())'],
  ['{{ (() => { while (a) {} /}}/.test(b) })() }}', '_s((() => { while (a) {} /}}/.test(b) })())'],
  ['{{ a.if(b) / 2 }} / 3', '_s(a.if(b) / 2)+" / 3"']
])('%j is read as JavaScript reads it', (text, expected) => {
  expect(condensed(`<p>${text}</p>`)).toBe(
    expected ? `_c('p',[_v(${expected})])` : `_c('p',[_v("{{ a < "),_c('b',[_v("c")]),_v(" }}")])`
  )
})

describe.each(MODES)('in %s a start tag that Vue would drop', mode => {
  test.each([
    ['<p><button type="submit" <b>go</b></button></p>', '<button type="submit"'],
    ['<p><a href="x"/ >go</a></p>', '<a href="x"'],
    ['<p><a b="c" ="d"></a></p>', '<a b="c"'],
    ['<p>\r\n<br</p>', '<br']
  ])('is an error: %j', (source, marked) => {
    const compilerOptions = { corrections: true, outputSourceRange: true }
    for (const { errors } of inMode(mode, () => [
      compile(source, compilerOptions),
      compileTemplate({ source, compilerOptions })
    ]))
      expect(errors.map(({ start, end }) => source.slice(start, end))).toEqual([marked])
    expect(inMode(mode, () => compile(source, { corrections: true })).errors).toEqual([
      expect.stringContaining('lacks its ">"')
    ])
    expect(inMode(mode, () => compile(source)).errors).toEqual([])
    expect(parseComponent(`<template>${source}</template>`, { corrections: true }).errors).toEqual([])
  })
})

test('the note for a self-closed <textarea> does not claim that white space is lost, as Vue adds some', () => {
  const template = '<p><textarea/>\n <b/></p>'
  expect(code(template, { whitespace: 'condense' })).toBe(`_c('p',[_c('textarea'),_v(" "),_c('b')])`)
  expect(condensed(template)).toBe(`_c('p',[_c('textarea'),_c('b')])`)
  const job = runCompiler(template, { whitespace: 'condense', corrections: true }, Flag.NOTE_CORRECTIONS)
  expect(job.corrections.map(place => noteOn(place).msg)).toEqual([
    expect.stringContaining('so that the indentation becomes a space')
  ])
})

test.each([0, Flag.MODULE])('an error can be narrowed to its interpolation (flags %i)', flags => {
  const source = '\n<p>\r\n  a {{ b }}\r\n  {{ c d }} e\n</p>'
  for (const mode of flags ? MODES : ['development']) {
    const { errors } = inMode(mode, () =>
      runCompiler(source, { outputSourceRange: true }, flags | Flag.NARROW_RANGES)
    )
    expect(errors.map(({ start, end }) => source.slice(start, end))).toEqual(['{{ c d }}'])
  }
})
