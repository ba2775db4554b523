'use strict'

const { compile } = require('../../..')
const { code, functions } = require('../../support/outputs')

test.each([
  [
    'delimiters replace the braces',
    '<p>[[ a ]] {{ b }}</p>',
    { delimiters: ['[[', ']]'] },
    `_c('p',[_v(_s(a)+" {{ b }}")])`
  ],
  [
    'delimiters are not patterns',
    '<p>(* a *) (b)</p>',
    { delimiters: ['(*', '*)'] },
    `_c('p',[_v(_s(a)+" (b)")])`
  ],
  [
    'custom delimiters do not span a CRLF',
    '<p>[[ a\r\n]]</p>',
    { delimiters: ['[[', ']]'] },
    `_c('p',[_v("[[ a\\r\\n]]")])`
  ],
  [
    'comments are kept inside the root only',
    '<!--a--><p><!-- b &lt; --></p>',
    { comments: true },
    `_c('p',[_e(" b &lt; ")])`
  ],
  [
    'shouldDecodeNewlines spares the href of a link',
    '<a href="&#10;" title="&#10;&#9;"/>',
    { shouldDecodeNewlines: true },
    `_c('a',{attrs:{"href":"&#10;","title":"\\n\\t"}})`
  ],
  [
    'shouldDecodeNewlinesForHref decodes only that',
    '<a href="&#10;" title="&#10;"/>',
    { shouldDecodeNewlinesForHref: true },
    `_c('a',{attrs:{"href":"\\n","title":"&#10;"}})`
  ],
  ['an unknown option is ignored', '<p/>', { unknown: 1 }, "_c('p')"]
])('%s', (_, template, options, expected) => {
  expect(code(template, options)).toBe(expected)
})

test.each([
  ['false hoists nothing', '<p><b/></p>', { optimize: false }, ["_c('p',[_c('b')])"]],
  ['any other falsy value still hoists', '<p><b/></p>', { optimize: 0 }, ['_m(0)', "_c('p',[_c('b')])"]]
])('optimize: %s', (_, template, options, expected) => {
  expect(functions(template, options)).toEqual(expected)
})

test.each([undefined, null, {}, Object.create(null)])('takes %p as no options', options => {
  expect(compile('<p>{{ a }}</p>', options).render).toBe("with(this){return _c('p',[_v(_s(a))])}")
})

test('reads options that are inherited', () => {
  expect(compile('<p><!--a--></p>', Object.create({ comments: true })).render).toBe(
    `with(this){return _c('p',[_e("a")])}`
  )
})

test('leaves the options as they were', () => {
  const options = { comments: true, modules: [], directives: {} }
  compile('<p/>', options)
  expect(options).toStrictEqual({ comments: true, modules: [], directives: {} })
})
