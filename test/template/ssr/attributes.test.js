'use strict'

const { ssrCode } = require('../../support/outputs')

test.each([
  [
    'static attributes',
    '<div><p id="a" title=""/></div>',
    `_c('div',[_ssrNode("<p id=\\"a\\" title></p>")])`
  ],
  [
    'boolean attributes',
    '<div><input disabled readonly="no"></div>',
    `_c('div',[_ssrNode("<input disabled=\\"disabled\\" readonly=\\"readonly\\">")])`
  ],
  [
    'enumerated attributes',
    '<div><p draggable spellcheck="false"/></div>',
    `_c('div',[_ssrNode("<p draggable=\\"true\\" spellcheck=\\"false\\"></p>")])`
  ],
  ['a bound attribute', '<div><p :id="a"/></div>', `_c('div',[_ssrNode("<p"+(_ssrAttr("id",a))+"></p>")])`],
  ['a bound string is static', `<div><p :id="'a'"/></div>`, `_c('div',[_ssrNode("<p id=\\"a\\"></p>")])`],
  [
    'properties that have an attribute',
    '<div><label :html-for.prop="a" :other.prop="b"/></div>',
    `_c('div',[_ssrNode("<label"+(_ssrAttr("for",a))+"></label>")])`
  ],
  [
    'objects of attributes and properties',
    '<div><p v-bind="a" v-bind.prop="b"/></div>',
    `_c('div',[_ssrNode("<p"+(_ssrAttrs(a))+(_ssrDOMProps(b))+"></p>")])`
  ],
  [
    'a static class and style',
    '<div><p class="a  b" style="top: 0"/></div>',
    `_c('div',[_ssrNode("<p class=\\"a b\\" style=\\"top: 0\\"></p>")])`
  ],
  [
    'a bound class and style',
    '<div><p class="a" :class="b" style="top:0" :style="c"/></div>',
    `_c('div',[_ssrNode("<p"+(_ssrClass("a",b))+(_ssrStyle({"top":"0"},c, null))+"></p>")])`
  ],
  [
    'v-show is a style',
    '<div><p v-show="a"/></div>',
    `_c('div',[_ssrNode("<p"+(_ssrStyle(null,null, { display: (a) ? '' : 'none' }))+"></p>")])`
  ],
  [
    'v-model on an input',
    '<div><input v-model="a"></div>',
    `_c('div',[_ssrNode("<input"+(_ssrAttr("value",(a)))+">")])`
  ],
  [
    'v-model on a radio button',
    '<div><input type="radio" value="x" v-model="a"></div>',
    `_c('div',[_ssrNode("<input type=\\"radio\\" value=\\"x\\""+(_ssrAttr("checked",_q(a,"x")))+">")])`
  ],
  [
    'v-model on a textarea is its content',
    '<div><textarea v-model="a"></textarea></div>',
    `_c('div',[_ssrNode("<textarea>"+_ssrEscape(_s(a))+"</textarea>")])`
  ]
])('%s', (_, template, expected) => {
  expect(ssrCode(template)).toBe(expected)
})

test('a select with v-model stays a node', () => {
  expect(ssrCode('<div><select v-model="a"><option/></select></div>')).toMatch(
    /^_c\('div',\[_c\('select',\{directives:/
  )
})
