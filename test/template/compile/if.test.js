'use strict'

const { compile } = require('../../..')
const { code, errors } = require('../../support/outputs')

test.each([
  ['a lone v-if falls back on an empty node', '<p v-if="a"/>', "(a)?_c('p'):_e()"],
  [
    'a chain is one conditional',
    '<div><a v-if="a"/> <b v-else-if="b"/> <i v-else/></div>',
    "_c('div',[(a)?_c('a'):(b)?_c('b'):_c('i')])"
  ],
  ['a chain may be the root', '<a v-if="a"/><b v-else-if="b"/>', "(a)?_c('a'):(b)?_c('b'):_e()"],
  [
    'a template branch is its children',
    '<div><template v-if="a">b<i/></template><template v-else></template></div>',
    `_c('div',[(a)?[_v("b"),_c('i')]:void 0],2)`
  ],
  ['an empty condition is none', '<p v-if=""/>', "_c('p')"],
  [
    'text inside a chain is dropped',
    '<div><a v-if="a"/>text<b v-else/></div>',
    "_c('div',[(a)?_c('a'):_c('b')])"
  ],
  [
    'a branch after v-else is never reached',
    '<div><a v-if="a"/><b v-else/><i v-else-if="c"/></div>',
    "_c('div',[(a)?_c('a'):_c('b')])"
  ],
  [
    'a component in any branch asks for normalization',
    '<div><a v-if="a"/><foo v-else/></div>',
    "_c('div',[(a)?_c('a'):_c('foo')],1)"
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test('the first branch holds the chain, itself included', () => {
  const { ast } = compile('<div><a v-if="x"/><b v-else/></div>')
  const [first, second] = ast.children[0].ifConditions
  expect(ast.children).toHaveLength(1)
  expect(first.block).toBe(ast.children[0])
  expect([first.exp, second.exp, second.block.tag, second.block.else]).toEqual(['x', undefined, 'b', true])
})

test.each([
  [
    'v-else without v-if',
    '<div><a/><b v-else/></div>',
    ['v-else used on element <b> without corresponding v-if.']
  ],
  [
    'v-else-if without v-if',
    '<div><b v-else-if="c"/></div>',
    ['v-else-if="c" used on element <b> without corresponding v-if.']
  ],
  [
    'text inside a chain',
    '<div><a v-if="a"/> text <b v-else/></div>',
    ['text "text" between v-if and v-else(-if) will be ignored.']
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
