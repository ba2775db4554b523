'use strict'

const { code, errors, tips } = require('../../support/outputs')

test.each([
  ['the default outlet', '<p><slot/></p>', `_c('p',[_t("default")],2)`],
  [
    'a name and a fallback',
    '<p><slot name="a">b</slot></p>',
    `_c('p',[_t("a",function(){return [_v("b")]})],2)`
  ],
  [
    'props are camelized',
    '<p><slot :name="a" my-prop="b" :[c]="d"/></p>',
    `_c('p',[_t(a,null,_d({"myProp":"b"},[c,d]))],2)`
  ],
  ['an object of props', '<p><slot v-bind="a"/></p>', `_c('p',[_t("default",null,null,a)],2)`]
])('outlet: %s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  ['a named element', '<foo><p slot="a"/></foo>', `_c('foo',[_c('p',{attrs:{"slot":"a"},slot:"a"})])`],
  [
    'an empty name is the default',
    '<foo><template slot="">a</template></foo>',
    `_c('foo',[_c('template',{slot:"default"},[_v("a")])],2)`
  ],
  [
    'a scope on an element',
    '<foo><p :slot="a" slot-scope="b"/></foo>',
    "_c('foo',{scopedSlots:_u([{key:a,fn:function(b){return _c('p',{})}}],null,true)})"
  ],
  [
    'a condition goes inside the function',
    '<foo><template slot-scope="a" v-if="a.ok">b</template></foo>',
    `_c('foo',{scopedSlots:_u([{key:"default",fn:function(a){return (a.ok)?[_v("b")]:undefined}}],null,true)})`
  ]
])('old syntax: %s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  [
    'a slot without a scope is proxied',
    '<foo><template #a>b</template></foo>',
    `_c('foo',{scopedSlots:_u([{key:"a",fn:function(){return [_v("b")]},proxy:true}])})`
  ],
  [
    'a scope',
    '<foo><template v-slot:a="{ b }">{{ b }}</template></foo>',
    `_c('foo',{scopedSlots:_u([{key:"a",fn:function({ b }){return [_v(_s(b))]}}])})`
  ],
  [
    'on the component itself',
    '<foo v-slot="a">{{ a }}</foo>',
    `_c('foo',{scopedSlots:_u([{key:"default",fn:function(a){return [_v(_s(a))]}}])})`
  ],
  [
    'a name may have dots',
    '<foo><template #item.name/></foo>',
    `_c('foo',{scopedSlots:_u([{key:"item.name",fn:function(){return undefined},proxy:true}])})`
  ],
  [
    'integer-like dynamic names come first',
    '<foo><template #[a]/><template #[2]/><template #[1]/></foo>',
    "_c('foo',{scopedSlots:_u([{key:1,fn:function(){return undefined},proxy:true},{key:2,fn:function(){return undefined},proxy:true},{key:a,fn:function(){return undefined},proxy:true}],null,true)})"
  ],
  [
    'static names are quoted, and so keep their order',
    '<foo><template #a/><template #2/><template #1/></foo>',
    `_c('foo',{scopedSlots:_u([{key:"a",fn:function(){return undefined},proxy:true},{key:"2",fn:function(){return undefined},proxy:true},{key:"1",fn:function(){return undefined},proxy:true}])})`
  ],
  [
    'a dynamic name forces updates',
    '<foo><template #[a]/></foo>',
    "_c('foo',{scopedSlots:_u([{key:a,fn:function(){return undefined},proxy:true}],null,true)})"
  ],
  [
    'a condition goes outside the function',
    '<foo><template #a v-if="b"/><template #c v-else/></foo>',
    `_c('foo',{scopedSlots:_u([(b)?{key:"a",fn:function(){return undefined},proxy:true}:{key:"c",fn:function(){return undefined},proxy:true}],null,true)})`
  ],
  [
    'a loop',
    '<foo><template v-for="a in b" #[a]/></foo>',
    "_c('foo',{scopedSlots:_u([_l((b),function(a){return {key:a,fn:function(){return undefined},proxy:true}})],null,true)})"
  ],
  [
    'a forwarded slot forces updates',
    '<foo><template #a><slot/></template></foo>',
    `_c('foo',{scopedSlots:_u([{key:"a",fn:function(){return [_t("default")]},proxy:true}],null,true)})`
  ],
  [
    'an outer scope forces updates',
    '<foo v-slot="a"><bar v-slot="b"/></foo>',
    `_c('foo',{scopedSlots:_u([{key:"default",fn:function(a){return [_c('bar',{scopedSlots:_u([{key:"default",fn:function(b){return undefined}}],null,true)})]}}])})`
  ],
  [
    'under a condition the content is hashed',
    '<foo v-if="a"><template #b>文本😀</template></foo>',
    `(a)?_c('foo',{scopedSlots:_u([{key:"b",fn:function(){return [_v("文本😀")]},proxy:true}],null,false,302043017)}):_e()`
  ]
])('new syntax: %s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  ['v-slot on an element', '<p v-slot="a"/>', ['v-slot can only be used on components or <template>.']],
  [
    'v-slot outside a component',
    '<p><template #a/></p>',
    ['<template v-slot> can only appear at the root level inside the receiving component']
  ],
  [
    'both syntaxes at once',
    '<foo><template slot="a" #b/></foo>',
    ['Unexpected mixed usage of different slot syntaxes.']
  ],
  [
    'a default slot around named ones',
    '<foo v-slot="a"><template #b/></foo>',
    [
      'To avoid scope ambiguity, the default slot should also use <template> syntax when there are other named slots.'
    ]
  ],
  [
    'a shorthand without a name',
    '<foo><template #/></foo>',
    ['v-slot shorthand syntax requires a slot name.']
  ],
  [
    'a key on an outlet',
    '<p><slot key="a"/></p>',
    [
      '`key` does not work on <slot> because slots are abstract outlets and can possibly expand into multiple elements. Use the key on a wrapping element instead.'
    ]
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})

test.each([
  [
    'the scope attribute',
    '<foo><template scope="a"/></foo>',
    [
      'the "scope" attribute for scoped slots have been deprecated and replaced by "slot-scope" since 2.5. The new "slot-scope" attribute can also be used on plain elements in addition to <template> to denote scoped slots.'
    ]
  ],
  [
    'slot-scope beside v-for',
    '<foo><p slot-scope="a" v-for="b in a"/></foo>',
    [
      'Ambiguous combined usage of slot-scope and v-for on <p> (v-for takes higher priority). Use a wrapper <template> for the scoped slot to make it clearer.'
    ]
  ]
])('gives a tip on %s', (_, template, expected) => {
  expect(tips(template)).toEqual(expected)
})
