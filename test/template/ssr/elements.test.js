'use strict'

const { ssrCompile } = require('../../..')
const { ssrCode } = require('../../support/outputs')

test.each([
  [
    'the root is a node, and what is inside it a string',
    '<div><p>a</p><br></div>',
    `_c('div',[_ssrNode("<p>a</p><br>")])`
  ],
  ['an empty root', '<div/>', "_c('div',[])"],
  ['text is escaped', '<div>&lt;"&amp;</div>', `_c('div',[_ssrNode("&lt;&quot;&amp;")])`],
  [
    'interpolation is escaped at run time',
    '<div><p>a {{ b }}</p></div>',
    `_c('div',[_ssrNode("<p>"+_ssrEscape("a "+_s(b))+"</p>")])`
  ],
  [
    'a condition inside a string',
    '<div><p v-if="a">b</p><i v-else-if="c"/></div>',
    `_c('div',[_ssrNode(((a)?("<p>b</p>"):(c)?("<i></i>"):"<!---->"))])`
  ],
  [
    'a loop inside a string',
    '<div><p v-for="(a, i) in b">{{ a }}</p></div>',
    `_c('div',[_ssrNode((_ssrList((b),function(a,i){return ("<p>"+_ssrEscape(_s(a))+"</p>")})))])`
  ],
  [
    'a template adds no markup',
    '<div><template v-if="a"><b/><i/></template></div>',
    `_c('div',[_ssrNode(((a)?("<b></b><i></i>"):"<!---->"))])`
  ],
  [
    'a component splits the string',
    '<div><p>a</p><foo><b/></foo><p>c</p></div>',
    `_c('div',[_ssrNode("<p>a</p>"),_c('foo',[_c('b')]),_ssrNode("<p>c</p>")],2)`
  ],
  [
    'an element around a component keeps its tags as strings',
    '<div><p id="a"><foo/></p></div>',
    `_c('div',[_ssrNode("<p id=\\"a\\">","</p>",[_c('foo')],1)])`
  ],
  ['a slot is a node', '<div><slot/></div>', `_c('div',[_t("default")],2)`],
  [
    'a custom directive needs a node',
    '<div><p v-focus><b/></p></div>',
    `_c('div',[_c('p',{directives:[{name:"focus",rawName:"v-focus"}]},[_ssrNode("<b></b>")])])`
  ],
  [
    'a custom directive around a component',
    '<div><p v-focus><b/><foo/></p></div>',
    `_c('div',[_c('p',{directives:[{name:"focus",rawName:"v-focus"}]},[_ssrNode("<b></b>"),_c('foo')],2)])`
  ],
  [
    'every root branch is a node',
    '<p v-if="a">b</p><i v-else>c</i>',
    `(a)?_c('p',[_ssrNode("b")],2):_c('i',[_ssrNode("c")])`
  ],
  [
    'v-html is not escaped, and v-text is',
    '<div><p v-html="a"/><p v-text="b"/></div>',
    `_c('div',[_ssrNode("<p>"+(_s(a))+"</p><p>"+_ssrEscape(_s(b))+"</p>")])`
  ],
  ['listeners are left out', '<div><a @click="go"/></div>', `_c('div',[_ssrNode("<a></a>")])`]
])('%s', (_, template, expected) => {
  expect(ssrCode(template)).toBe(expected)
})

test.each([
  [
    'scopeId is on every element of a string',
    '<div><p><b/></p></div>',
    { scopeId: 'data-v-1' },
    `_c('div',[_ssrNode("<p data-v-1><b data-v-1></b></p>")])`
  ],
  [
    'comments are escaped',
    '<div><!-- a < b --></div>',
    { comments: true },
    `_c('div',[_ssrNode("<!-- a &lt; b -->")])`
  ]
])('%s', (_, template, options, expected) => {
  expect(ssrCode(template, options)).toBe(expected)
})

test('gives the diagnostics of compile', () => {
  const result = ssrCompile('<div><b></div>', { outputSourceRange: true })
  expect(result.errors).toEqual([{ msg: 'tag <b> has no matching end tag.', start: 5, end: 8 }])
})

test('the AST groups the siblings that share a string', () => {
  const { ast } = ssrCompile('<div><a/><b/><foo/></div>')
  expect([ast, ...ast.children].map(node => [node.tag, node.ssrOptimizability])).toEqual([
    ['div', 4],
    ['template', 1],
    ['foo', 0]
  ])
})
