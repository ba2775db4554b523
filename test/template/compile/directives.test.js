'use strict'

const { compile } = require('../../..')
const { code } = require('../../support/outputs')

test.each([
  ['v-html', '<p v-html="a"/>', `_c('p',{domProps:{"innerHTML":_s(a)}})`],
  ['v-text', '<p v-text="a"/>', `_c('p',{domProps:{"textContent":_s(a)}})`],
  ['an empty v-text sets nothing', '<p v-text/>', "_c('p',{})"],
  ['v-cloak leaves no trace', '<p v-cloak/>', "_c('p',{})"],
  [
    'v-show runs at run time',
    '<p v-show="a"/>',
    `_c('p',{directives:[{name:"show",rawName:"v-show",value:(a),expression:"a"}]})`
  ],
  ['a bare custom directive', '<p v-focus/>', `_c('p',{directives:[{name:"focus",rawName:"v-focus"}]})`],
  [
    'a value, an argument and modifiers',
    `<p v-tip:top.b.a='say("x")'/>`,
    `_c('p',{directives:[{name:"tip",rawName:"v-tip:top.b.a",value:(say("x")),expression:"say(\\"x\\")",arg:"top",modifiers:{"b":true,"a":true}}]})`
  ],
  [
    'a dynamic argument',
    '<p v-tip:[a.b].c="d"/>',
    `_c('p',{directives:[{name:"tip",rawName:"v-tip:[a.b].c",value:(d),expression:"d",arg:a.b,modifiers:{"c":true}}]})`
  ],
  [
    'integer-like modifiers come first',
    '<p v-wait.slow.500.20/>',
    `_c('p',{directives:[{name:"wait",rawName:"v-wait.slow.500.20",modifiers:{"20":true,"500":true,"slow":true}}]})`
  ],
  [
    'directives keep their order',
    '<p v-b v-text="t" v-a/>',
    `_c('p',{directives:[{name:"b",rawName:"v-b"},{name:"a",rawName:"v-a"}],domProps:{"textContent":_s(t)}})`
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test('the AST lists the parts of a directive', () => {
  expect(compile('<p v-tip:[side].slow="text"/>').ast.directives).toEqual([
    {
      name: 'tip',
      rawName: 'v-tip:[side].slow',
      value: 'text',
      arg: 'side',
      isDynamicArg: true,
      modifiers: { slow: true }
    }
  ])
})
