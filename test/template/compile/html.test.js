'use strict'

const { compile } = require('../../..')
const { code, errors } = require('../../support/outputs')

test.each([
  ['an empty template is a div', '\n', '_c("div")'],
  [
    'void elements need no end tag',
    '<div><br>a<img src="x">b</div>',
    `_c('div',[_c('br'),_v("a"),_c('img',{attrs:{"src":"x"}}),_v("b")])`
  ],
  ['a void tag is matched by case', '<div><BR>a</div>', `_c('div',[_c('BR',[_v("a")])],1)`],
  ['any element may close itself', '<div><span/>a</div>', `_c('div',[_c('span'),_v("a")])`],
  ['end tags ignore case and junk', '<div><B>a</b junk>c</DIV>', `_c('div',[_c('B',[_v("a")]),_v("c")],1)`],
  [
    'an item closes the item before it',
    '<ul><li>a<li>b</ul>',
    `_c('ul',[_c('li',[_v("a")]),_c('li',[_v("b")])])`
  ],
  [
    'a block closes a paragraph',
    '<div><p>a<h1>b</h1></div>',
    `_c('div',[_c('p',[_v("a")]),_c('h1',[_v("b")])])`
  ],
  ['phrasing content leaves a paragraph open', '<p>a<b>c</b></p>', `_c('p',[_v("a"),_c('b',[_v("c")])])`],
  ['a lone </p> is an empty paragraph', '<div>a</p>b</div>', `_c('div',[_v("a"),_c('p'),_v("b")])`],
  ['</br> is a line break', '<div>a</br>b</div>', `_c('div',[_v("a"),_c('br'),_v("b")])`],
  ['any other lone end tag is dropped', '<div>a</i>b</div>', `_c('div',[_v("a"),_v("b")])`],
  [
    'an end tag closes what is open inside it',
    '<div><b><i>a</b>c</div>',
    `_c('div',[_c('b',[_c('i',[_v("a")])]),_v("c")])`
  ],
  [
    'values are quoted either way, or not at all',
    `<a a="1" b='"' c=3 d e = "5"></a>`,
    `_c('a',{attrs:{"a":"1","b":"\\"","c":"3","d":"","e":"5"}})`
  ],
  ['an unquoted value takes in a slash', '<a href=x/>b</a>', `_c('a',{attrs:{"href":"x/"}},[_v("b")])`],
  ['extra closing quotes are skipped', '<a b="1""" c="2"></a>', `_c('a',{attrs:{"b":"1","c":"2"}})`],
  ['a value may hold markup', '<a title="<b>c</b>"></a>', `_c('a',{attrs:{"title":"<b>c</b>"}})`],
  ['comments are dropped', '<p>a<!-- <b> -->c</p>', `_c('p',[_v("a"),_v("c")])`],
  ['conditional comments are dropped', '<p><![if IE]>a<![endif]></p>', `_c('p',[_v("a")])`],
  ['a doctype is dropped', '<!doctype html><p></p>', "_c('p')"],
  [
    'a textarea holds text, with entities and interpolation',
    '<textarea><b>&lt;{{ a }}</TEXTAREA>',
    `_c('textarea',[_v("<b><"+_s(a))])`
  ],
  [
    'a script of another type holds raw text',
    '<div><script type="text/x"><b>&lt;</script></div>',
    `_c('div',[_c('script',{attrs:{"type":"text/x"}},[_v("<b>&lt;")])])`
  ],
  [
    'styles and scripts are left out',
    '<div><style>a{}</style><script>b</script>c</div>',
    `_c('div',[_v("c")])`
  ],
  ['a script as the root renders nothing', '<script>a</script>', 'null'],
  ['a tag name may have a prefix and non-ASCII letters', '<x:aé-文>a</x:aé-文>', `_c('x:aé-文',[_v("a")])`]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test('a namespace is inherited from SVG and MathML elements', () => {
  const [svg, math, link] = compile('<p><svg><a/></svg><math><mi/></math><a/></p>').ast.children
  expect([svg.ns, svg.children[0].ns, math.ns, math.children[0].ns]).toEqual(['svg', 'svg', 'math', 'math'])
  expect('ns' in link).toBe(false)
})

test.each([
  ['an element left open', '<div><b></div>', ['tag <b> has no matching end tag.']],
  [
    'two roots',
    '<a></a><b></b><i></i>',
    [
      'Component template should contain exactly one root element. If you are using v-if on multiple elements, use v-else-if to chain them instead.'
    ]
  ],
  ['text in place of a root', 'text', ['Component template requires a root element, rather than just text.']],
  ['text beside the root', '<a></a> tail', ['text "tail" outside root element will be ignored.']],
  [
    'a tag cut off by the end',
    '<a></a><',
    ['text "<" outside root element will be ignored.', 'Mal-formatted tag at end of template: "<"']
  ],
  [
    'a slot as the root',
    '<slot></slot>',
    ['Cannot use <slot> as component root element because it may contain multiple nodes.']
  ],
  ['a duplicate attribute', '<a b="1" b="2"></a>', ['duplicate attribute: b']],
  [
    'a style element',
    '<div><style></style></div>',
    [
      'Templates should only be responsible for mapping the state to the UI. Avoid placing tags with side-effects in your templates, such as <style>, as they will not be parsed.'
    ]
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
