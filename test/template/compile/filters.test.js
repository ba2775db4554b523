'use strict'

const { compile } = require('../../..')
const { code } = require('../../support/outputs')

test.each([
  ['a | f', '_f("f")(a)'],
  ['a|f|g', '_f("g")(_f("f")(a))'],
  ['a | f()', '_f("f")(a)'],
  ["a | f(1, 'b') | g(c)", `_f("g")(_f("f")(a,1, 'b'),c)`],
  ['a || b', 'a || b'],
  ['a || b | f', '_f("f")(a || b)'],
  ["'a|b' | f", `_f("f")('a|b')`],
  ['"a|b" | f', '_f("f")("a|b")'],
  ['`a|b` | f', '_f("f")(`a|b`)'],
  ["'a\\'|' | f", `_f("f")('a\\'|')`],
  ['(a | b) | f', '_f("f")((a | b))'],
  ['[a | b] | f', '_f("f")([a | b])'],
  ['{ a: b | c } | f', '_f("f")({ a: b | c })'],
  ['/a|b/.test(c) | f', '_f("f")(/a|b/.test(c))'],
  ['a / b | f', '_f("f")(a / b)'],
  ['g(a) / 2 | f(b / 2)', '_f("f")(g(a) / 2,b / 2)'],
  ['a[0] / 2 | f', '_f("f")(a[0] / 2)'],
  ['a + /x|y/ | f', '_f("f")(_f("y/")(a + /x))'],
  ['é / 2 | f', 'é / 2 | f'],
  ['a |', '_f("")(a)']
])('reads %s', (expression, expected) => {
  expect(compile(`<p>{{ ${expression} }}</p>`, { corrections: false }).ast.children[0].tokens).toEqual([
    { '@binding': expected }
  ])
})

test.each([
  [
    'bindings take filters',
    '<p :id="a | f" :class="b | g" :key="c | h"></p>',
    `_c('p',{key:_f("h")(c),class:_f("g")(b),attrs:{"id":_f("f")(a)}})`
  ],
  [
    'other directives do not',
    '<p v-if="a | f" v-show="b | g" @click="c | h"></p>',
    `(a | f)?_c('p',{directives:[{name:"show",rawName:"v-show",value:(b | g),expression:"b | g"}],on:{"click":function($event){c | h}}}):_e()`
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})
