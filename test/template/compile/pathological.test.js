'use strict'
// Inputs on which a scanner that repeats a failed search, or a list that is searched for each item, takes
// minutes. Only results are asserted: a quadratic step shows as a suite that does not end.

const { compile, parseComponent, ssrCompile } = require('../../..')
const { difference } = require('../../support/difference')
const { MODES, inMode } = require('../../support/environment')

const N = 100000
const many = part => part.repeat(N)
const numbered = (make, separator = '') => Array.from({ length: N }, (_, i) => make(i)).join(separator)
const paragraph = text => `_c('p',[_v(${JSON.stringify(text)})])`

// Each row is a name and a function that gives the template and its code.
const CASES = [
  ['angle brackets', () => [`<p>${many('< ')}.</p>`, paragraph(many('< ') + '.')]],
  ['unclosed interpolations', () => [`<p>${many('{{')}</p>`, paragraph(many('{{'))]],
  ['ampersands', () => [`<p>${many('&x')}</p>`, paragraph(many('&x'))]],
  ['a long entity name', () => [`<p>&${many('x')};</p>`, paragraph(`&${many('x')};`)]],
  ['a long character number', () => [`<p>&#${many('0')}65;</p>`, paragraph('A')]],
  ['unclosed comments', () => [`<p/>${many('<!--')}`, `_c('p')`]],
  ['unclosed conditional comments', () => [`<p/>${many('<![')}`, `_c('p')`]],
  ['unclosed end tags', () => [`<p/>${many('</a ')}`, `_c('p')`]],
  ['end tags that match nothing', () => [`<p>${many('</a>')}</p>`, `_c('p')`]],
  [
    'false ends of raw text',
    () => [`<textarea>${many('</text')}</textarea>`, `_c('textarea',[_v("${many('</text')}")])`]
  ],
  ['whitespace in a tag', () => [`<p${many(' ')}a${many(' ')}/>`, `_c('p',{attrs:{"a":""}})`]],
  [
    'attributes',
    () => [`<p ${numbered(i => `a${i}`, ' ')}/>`, `_c('p',{attrs:{${numbered(i => `"a${i}":""`, ',')}}})`]
  ],
  ['unclosed dynamic arguments', () => [`<p ${many('v-cloak:[ ')}/>`, `_c('p',{})`]],
  [
    'events',
    () => [`<p ${numbered(i => `@e${i}="a"`, ' ')}/>`, `_c('p',{on:{${numbered(i => `"e${i}":a`, ',')}}})`]
  ],
  [
    'integer-like events, last first',
    () => [
      `<p ${numbered(i => `@${N - 1 - i}="a"`, ' ')}/>`,
      `_c('p',{on:{${numbered(i => `"${i}":a`, ',')}}})`
    ]
  ],
  ['modifiers', () => [`<p v-cloak${numbered(i => `.m${i}`)}/>`, `_c('p',{})`]],
  [
    'style declarations',
    () => [
      `<p style="${numbered(i => `a${i}:b;`)}"/>`,
      `_c('p',{staticStyle:{${numbered(i => `"a${i}":"b"`, ',')}}})`
    ]
  ],
  ['filters', () => [`<p>{{ a${many('|f')} }}</p>`, `_c('p',[_v(_s(${many('_f("f")(')}a${many(')')}))])`]],
  [
    'parentheses in a handler',
    () => [`<p @a="${many('(')}"/>`, `_c('p',{on:{"a":function($event){${many('(')}}}})`]
  ],
  ['spaces in a loop', () => [`<p v-for="a${many(' ')}b"/>`, `_c('p')`]],
  ['spaces between comments', () => [`<p>a${many('<!----> ')}</p>`, paragraph('a')]],
  [
    'scoped slots',
    () => [
      `<foo>${numbered(i => `<template #s${i}/>`)}</foo>`,
      `_c('foo',{scopedSlots:_u([${numbered(
        i => `{key:"s${i}",fn:function(){return undefined},proxy:true}`,
        ','
      )}])})`
    ]
  ]
]

describe.each(MODES)('in %s', mode => {
  test.each(CASES)('compiles %s', (_, make) => {
    const [template, expected] = make()
    const { render } = inMode(mode, () => compile(template))
    // Jest's own diff of two strings this long would take minutes.
    expect(difference(`with(this){return ${expected}}`, render)).toBeNull()
  })
})

test('ssrCompile joins many siblings into one string', () => {
  const { render } = ssrCompile(`<p>${many('<b></b>')}</p>`)
  expect(difference(`with(this){return _c('p',[_ssrNode("${many('<b></b>')}")])}`, render)).toBeNull()
})

test('parseComponent reads many blocks', () => {
  expect(parseComponent(many('<style>a</style>')).styles.length).toBe(N)
})

test('parseComponent de-indents many lines', () => {
  const { content } = parseComponent(`<style>${many('\n  a')}</style>`).styles[0]
  expect(difference(many('\na'), content)).toBeNull()
})
