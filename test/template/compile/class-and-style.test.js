'use strict'

const { code, errors } = require('../../support/outputs')

test.each([
  [
    'a static class is trimmed and collapsed',
    '<p class="  a \n\t b\u00a0c "/>',
    `_c('p',{staticClass:"a b c"})`
  ],
  ['a static and a bound class', '<p :class="{ b }" class="a"/>', `_c('p',{staticClass:"a",class:{ b }})`],
  ['an empty class or style is dropped', '<p class="" style=""/>', "_c('p',{})"],
  [
    'a static style is an object',
    '<p style="color: red; top:0;"/>',
    `_c('p',{staticStyle:{"color":"red","top":"0"}})`
  ],
  [
    'a semicolon inside parentheses ends nothing',
    '<p style="background:url(data:a;b);top:0"/>',
    `_c('p',{staticStyle:{"background":"url(data:a;b)","top":"0"}})`
  ],
  ['a declaration needs a value', '<p style="a;b:;c:d"/>', `_c('p',{staticStyle:{"c":"d"}})`],
  [
    'the last of two declarations wins, in the place of the first',
    '<p style="a:1;b:2;a:3"/>',
    `_c('p',{staticStyle:{"a":"3","b":"2"}})`
  ],
  ['a value ends with its line', '<p style="a:b\nc;d:\ne"/>', `_c('p',{staticStyle:{"a":"b"}})`],
  [
    'integer-like properties come first',
    '<p style="a:x;2:y;1:z"/>',
    `_c('p',{staticStyle:{"1":"z","2":"y","a":"x"}})`
  ],
  [
    'a static and a bound style',
    '<p style="top:0" :style="[a, b]"/>',
    `_c('p',{staticStyle:{"top":"0"},style:([a, b])})`
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  [
    'interpolation in a class',
    '<p class="{{ a }}"/>',
    [
      'class="{{ a }}": Interpolation inside attributes has been removed. Use v-bind or the colon shorthand instead. For example, instead of <div class="{{ val }}">, use <div :class="val">.'
    ]
  ],
  [
    'interpolation in a style',
    '<p style="top:{{ a }}"/>',
    [
      'style="top:{{ a }}": Interpolation inside attributes has been removed. Use v-bind or the colon shorthand instead. For example, instead of <div style="{{ val }}">, use <div :style="val">.'
    ]
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
