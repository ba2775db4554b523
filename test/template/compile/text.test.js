'use strict'

const { compile } = require('../../..')
const { code } = require('../../support/outputs')

test.each([
  ['a < that opens no tag is text', '<p>a < b <3 <文本</p>', `_c('p',[_v("a < b <3 <文本")])`],
  ['quotes, backslashes and controls are escaped', '<p>"\\\t\x01</p>', `_c('p',[_v("\\"\\\\\\t\\u0001")])`],
  ['line separators are escaped in plain text', '<p>a\u2028b\u2029</p>', `_c('p',[_v("a\\u2028b\\u2029")])`],
  [
    'line separators stay as they are beside interpolation',
    '<p>a\u2028{{ b }}</p>',
    `_c('p',[_v("a\u2028"+_s(b))])`
  ],
  [
    'a lone surrogate is escaped, and a pair is not',
    '<p>\ud800 😀 \udc00</p>',
    `_c('p',[_v("\\ud800 😀 \\udc00")])`
  ],
  [
    'interpolations join the text around them',
    '<p>a{{ b }}{{c}} d</p>',
    `_c('p',[_v("a"+_s(b)+_s(c)+" d")])`
  ],
  ['an interpolation may span lines', '<p>{{ a +\r\n b }}</p>', "_c('p',[_v(_s(a +\r\n b))])"],
  ['a lone CR ends the search for the closing braces', '<p>{{ a\rb }}</p>', `_c('p',[_v("{{ a\\rb }}")])`],
  ['empty or unclosed braces are text', '<p>{{}}<br>{{ a</p>', `_c('p',[_v("{{}}"),_c('br'),_v("{{ a")])`],
  ['the first closing braces end an interpolation', '<p>{{{ a }}}</p>', `_c('p',[_v(_s({ a)+"}")])`],
  [
    'entities are decoded before interpolation is read',
    '<p>&#123;&#123; a &lt; b }}</p>',
    "_c('p',[_v(_s(a < b))])"
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  ['&amp;lt;', '&lt;'],
  ['&nbsp;&hearts;', '\u00a0♥'],
  ['&NotEqualTilde;', '≂\u0338'],
  ['&Afr;', '𝔄'],
  ['&copy 2000', '© 2000'],
  ['&notit;', '¬it;'],
  ['&hearts', '&hearts'],
  ['&nope;', '&nope;'],
  ['&#65;&#x42;&#X43', 'ABC'],
  ['&#128;', '€'],
  ['&#0;', '\ufffd'],
  ['&#xD800;', '\ufffd'],
  ['&#x110000;', '\ufffd'],
  ['&#x1F600;', '😀'],
  ['& &; &#; &#x;', '& &; &#; &#x;']
])('decodes %s in text', (text, expected) => {
  expect(compile(`<p>${text}</p>`).ast.children[0].text).toBe(expected)
})

test('decodes only five entities in an attribute', () => {
  expect(compile('<p a="&lt;&gt;&quot;&amp;&#39; &copy;&#65;&#10;"/>').ast.attrsMap.a).toBe(
    `<>"&' &copy;&#65;&#10;`
  )
})

test('lists the tokens of an interpolated text', () => {
  expect(compile('<p>a {{ b | f }} c</p>').ast.children).toEqual([
    {
      type: 2,
      expression: '"a "+_s(_f("f")(b))+" c"',
      tokens: ['a ', { '@binding': '_f("f")(b)' }, ' c'],
      text: 'a {{ b | f }} c',
      static: false
    }
  ])
})
