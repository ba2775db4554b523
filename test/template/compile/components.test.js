'use strict'

const { code, errors, functions } = require('../../support/outputs')

test.each([
  [
    'a component among children asks for normalization',
    '<div><my-list/><p/></div>',
    "_c('div',[_c('my-list'),_c('p')],1)"
  ],
  ['a static is', '<tr is="my-row"/>', '_c("my-row",{tag:"tr"})'],
  [
    'a bound is',
    '<component :is="a" :value="b">c</component>',
    '_c(a,{tag:"component",attrs:{"value":b}},[_v("c")])'
  ],
  [
    'is turns a property back into an attribute',
    '<input is="foo" :value="a">',
    '_c("foo",{tag:"input",attrs:{"value":a}})'
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  [
    'an inline template has hoisted trees of its own',
    '<foo inline-template><p><b><i/></b>{{ a }}</p></foo>',
    [
      "_c('foo',{inlineTemplate:{render:function(){with(this){return _c('p',[_m(0),_v(_s(a))])}},staticRenderFns:[function(){with(this){return _c('b',[_c('i')])}}]}})"
    ]
  ]
])('%s', (_, template, expected) => {
  expect(functions(template)).toEqual(expected)
})

test.each([
  ['a setup binding replaces the tag', '<my-list/>', { bindings: { MyList: 'setup-const' } }, '_c(MyList)'],
  [
    'a constant outranks a ref',
    '<my-list/>',
    { bindings: { myList: 'setup-ref', MyList: 'setup-const' } },
    '_c(MyList)'
  ],
  ['other bindings do not', '<foo/>', { bindings: { foo: 'props' } }, "_c('foo')"],
  [
    'a plain script has no setup bindings',
    '<foo/>',
    { bindings: { foo: 'setup-const', __isScriptSetup: false } },
    "_c('foo')"
  ],
  ['a binding never replaces an HTML tag', '<div/>', { bindings: { div: 'setup-const' } }, "_c('div')"]
])('%s', (_, template, options, expected) => {
  expect(code(template, options)).toBe(expected)
})

test.each([
  [
    'an inline template with two roots',
    '<foo inline-template><a/><b/></foo>',
    ['Inline-template components must have exactly one child element.']
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
