'use strict'

const { functions } = require('../../support/outputs')

test.each([
  ['interpolation is text', '<p v-pre>{{ a }}</p>', [`_c('p',{pre:true},[_v("{{ a }}")])`]],
  [
    'directives are attributes',
    '<div v-pre><p v-if="a" :b="c" @d="e" class="f"/></div>',
    ['_m(0)', `_c('div',{pre:true},[_c('p',{pre:true,attrs:{"v-if":"a",":b":"c","@d":"e","class":"f"}})])`]
  ],
  [
    'a template is an element',
    '<div v-pre><template><b/></template></div>',
    ['_m(0)', "_c('div',{pre:true},[_c('template',[_c('b')])],2)"]
  ],
  ['a component is marked', '<div v-pre><foo/></div>', ["_c('div',{pre:true},[_c('foo',{pre:true})],1)"]],
  [
    'it ends with its element',
    '<div><p v-pre>{{ a }}</p>{{ b }}</div>',
    [`_c('div',[_c('p',{pre:true},[_v("{{ a }}")]),_v(_s(b))])`]
  ],
  [
    'an inner v-pre is an attribute',
    '<div v-pre><p v-pre/>{{ a }}</div>',
    ['_m(0)', `_c('div',{pre:true},[_c('p',{pre:true,attrs:{"v-pre":""}}),_v("{{ a }}")])`]
  ],
  [
    'a slot is still a slot',
    '<div v-pre><slot name="a"/></div>',
    [`_c('div',{pre:true},[_t("default",null,{"name":"a"})],2)`]
  ]
])('%s', (_, template, expected) => {
  expect(functions(template)).toEqual(expected)
})
