'use strict'

const { compile } = require('../../..')
const { code, functions, ssrCode } = require('../../support/outputs')

const only = name => tag => tag === name

test.each([
  [
    'isUnaryTag',
    '<p><icon>a<br>b</br></p>',
    { isUnaryTag: only('icon') },
    `_c('p',[_c('icon'),_v("a"),_c('br',[_v("b")])],1)`
  ],
  [
    'canBeLeftOpenTag',
    '<div><b>1<b>2</div>',
    { canBeLeftOpenTag: only('b') },
    `_c('div',[_c('b',[_v("1")]),_c('b',[_v("2")])])`
  ],
  ['isPreTag', '<code> <b/>  </code>', { isPreTag: only('code') }, `_c('code',[_v(" "),_c('b'),_v("  ")])`],
  [
    'mustUseProp',
    '<input :value="a" :b="c">',
    { mustUseProp: (tag, type, name) => name === 'b' },
    `_c('input',{attrs:{"value":a},domProps:{"b":c}})`
  ],
  ['expectHTML', '<p><div/></p>', { expectHTML: false }, "_c('p',[_c('div')])"],
  ['a predicate set to undefined', '<p><br>a</p>', { isUnaryTag: undefined }, `_c('p',[_c('br',[_v("a")])])`]
])('%s changes how a template is read', (_, template, options, expected) => {
  expect(code(template, options)).toBe(expected)
})

test('isReservedTag decides what is static and what is a component', () => {
  const options = { isReservedTag: only('box') }
  expect(functions('<box><box><box/></box><p/></box>', options)).toEqual([
    "_c('box',[_m(0),_c('p')],1)",
    "_c('box',[_c('box')])"
  ])
  expect(ssrCode('<box><box/><p/></box>', options)).toBe(`_c('box',[_ssrNode("<box></box>"),_c('p')],2)`)
})

test('isUnaryTag decides which end tags SSR writes', () => {
  expect(ssrCode('<p><b/><br/></p>', { isUnaryTag: only('b') })).toBe(`_c('p',[_ssrNode("<b><br></br>")])`)
})

test('mustUseProp gets the tag, the static type and the name', () => {
  const mustUseProp = jest.fn()
  compile('<p :a="b"><input type="text" :c="d"></p>', { mustUseProp })
  expect(mustUseProp.mock.calls).toEqual([
    ['input', 'text', 'c'],
    ['p', undefined, 'a']
  ])
})

test('getTagNamespace is not asked inside a namespace', () => {
  const getTagNamespace = jest.fn(tag => (tag === 'chart' ? 'charts' : undefined))
  const { ast } = compile('<div><chart><bar/></chart></div>', { getTagNamespace })
  expect(ast.children[0].children[0].ns).toBe('charts')
  expect(getTagNamespace.mock.calls).toEqual([['div'], ['chart']])
})
