'use strict'

const { code, errors, tips } = require('../../support/outputs')

test.each([
  ['an alias', '<ul><li v-for="a in list"/></ul>', "_c('ul',_l((list),function(a){return _c('li')}),0)"],
  [
    'of, with two iterators',
    '<ul><li v-for="(a, key, i) of map" :key="key"/></ul>',
    "_c('ul',_l((map),function(a,key,i){return _c('li',{key:key})}),0)"
  ],
  [
    'iterators without parentheses',
    '<ul><li v-for="a, i in 3"/></ul>',
    "_c('ul',_l((3),function(a,i){return _c('li')}),0)"
  ],
  [
    'a destructured alias',
    '<ul><li v-for="({ a, b }, i) in list"/></ul>',
    "_c('ul',_l((list),function({ a, b },i){return _c('li')}),0)"
  ],
  [
    'the first keyword splits the expression',
    '<ul><li v-for="a in b in c"/></ul>',
    "_c('ul',_l((b in c),function(a){return _c('li')}),0)"
  ],
  [
    'v-for outranks v-if',
    '<ul><li v-if="a.ok" v-for="a in list"/></ul>',
    "_c('ul',_l((list),function(a){return (a.ok)?_c('li'):_e()}),0)"
  ],
  [
    'a loop among siblings',
    '<ul><hr><li v-for="a in list"/></ul>',
    "_c('ul',[_c('hr'),_l((list),function(a){return _c('li')})],2)"
  ],
  [
    'a loop of templates',
    '<ul><template v-for="a in list"><li/><hr></template></ul>',
    "_c('ul',[_l((list),function(a){return [_c('li'),_c('hr')]})],2)"
  ],
  [
    'a loop of components',
    '<ul><foo v-for="a in list" :key="a"/></ul>',
    "_c('ul',_l((list),function(a){return _c('foo',{key:a})}),1)"
  ],
  [
    'a ref inside a loop',
    '<ul><li v-for="a in list"><b ref="r"/></li></ul>',
    `_c('ul',_l((list),function(a){return _c('li',[_c('b',{ref:"r",refInFor:true})])}),0)`
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  ['a loop without a keyword', '<ul><li v-for="list"/></ul>', ['Invalid v-for expression: list']],
  [
    'a loop on the root',
    '<li v-for="a in list"/>',
    ['Cannot use v-for on stateful component root element because it renders multiple elements.']
  ],
  [
    'aliases that are not names',
    '<ul><li v-for="(1, if) in list"/></ul>',
    [
      'invalid v-for alias "1" in expression: v-for="(1, if) in list"',
      'invalid v-for iterator "if" in expression: v-for="(1, if) in list"'
    ]
  ],
  [
    'a keyed template',
    '<ul><template v-for="a in list" :key="a"/></ul>',
    ['<template> cannot be keyed. Place the key on real elements instead.']
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})

test.each([
  [
    'components without keys',
    '<ul><foo v-for="a in list"/></ul>',
    [
      '<foo v-for="a in list">: component lists rendered with v-for should have explicit keys. See https://v2.vuejs.org/v2/guide/list.html#key for more info.'
    ]
  ],
  [
    'an index as the key in a transition group',
    '<transition-group><li v-for="(a, i) in list" :key="i"/></transition-group>',
    ['Do not use v-for index as key on <transition-group> children, this is the same as not using keys.']
  ]
])('gives a tip on %s', (_, template, expected) => {
  expect(tips(template)).toEqual(expected)
})
