'use strict'

const { compile } = require('../../..')
const { functions } = require('../../support/outputs')

test.each([
  [
    'a static tree is hoisted whole',
    '<div class="a" style="top:0"><p id="b">c</p></div>',
    ['_m(0)', `_c('div',{staticClass:"a",staticStyle:{"top":"0"}},[_c('p',{attrs:{"id":"b"}},[_v("c")])])`]
  ],
  ['an element with one text is not worth it', '<p>a</p>', [`_c('p',[_v("a")])`]],
  [
    'static trees beside dynamic content',
    '<div><p><b/></p>{{ a }}<p><i/></p></div>',
    ["_c('div',[_m(0),_v(_s(a)),_m(1)])", "_c('p',[_c('b')])", "_c('p',[_c('i')])"]
  ],
  [
    'a binding makes its ancestors dynamic',
    '<div><p><b :id="a"/></p></div>',
    [`_c('div',[_c('p',[_c('b',{attrs:{"id":a}})])])`]
  ],
  [
    'a key or a ref is dynamic',
    '<div><p key="a"><b/></p><p ref="c"><b/></p></div>',
    [`_c('div',[_c('p',{key:"a"},[_c('b')]),_c('p',{ref:"c"},[_c('b')])])`]
  ],
  [
    'a tree in a loop is marked',
    '<div><p v-for="a in b"><b><i/></b></p></div>',
    ["_c('div',_l((b),function(a){return _c('p',[_m(0,true)])}),0)", "_c('b',[_c('i')])"]
  ],
  [
    'a direct child of a looping template is not hoisted',
    '<div><template v-for="a in b"><p><i/></p></template></div>',
    ["_c('div',[_l((b),function(a){return [_c('p',[_c('i')])]})],2)"]
  ],
  ['slot content is not hoisted', '<foo><p><b/></p></foo>', ["_c('foo',[_c('p',[_c('b')])])"]],
  [
    'every branch is searched',
    '<div><p v-if="a"><b><i/></b></p><p v-else><u><i/></u></p></div>',
    ["_c('div',[(a)?_c('p',[_m(0)]):_c('p',[_m(1)])])", "_c('b',[_c('i')])", "_c('u',[_c('i')])"]
  ],
  ['SVG is not static', '<svg><g><path/></g></svg>', ["_c('svg',[_c('g',[_c('path')])])"]]
])('%s', (_, template, expected) => {
  expect(functions(template)).toEqual(expected)
})

test('the marks are on the AST', () => {
  const { ast } = compile('<div><p><b/></p>{{ a }}</div>')
  const marks = [ast, ...ast.children].map(node => [node.static, node.staticRoot, node.staticInFor])
  expect(marks).toEqual([
    [false, false, undefined],
    [true, true, false],
    [false, undefined, undefined]
  ])
})
