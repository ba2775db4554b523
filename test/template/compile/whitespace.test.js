'use strict'

const { code } = require('../../support/outputs')

test.each([
  ['a template is trimmed as JS trims', '\ufeff\u3000\n<p>a</p>\u00a0', `_c('p',[_v("a")])`],
  [
    'blank text goes at either end, and is one space between elements',
    '<p>\n <a/> \n <b/>\n</p>',
    `_c('p',[_c('a'),_v(" "),_c('b')])`
  ],
  ['text keeps its own whitespace', '<p> a \n b </p>', `_c('p',[_v(" a \\n b ")])`],
  ['a raw no-break space is blank', '<p>\u00a0</p>', "_c('p')"],
  ['an encoded no-break space is not', '<p>&nbsp;</p>', `_c('p',[_v("\u00a0")])`],
  ['spaces around a comment become one', '<p><a/> <!-- --> <b/></p>', `_c('p',[_c('a'),_v(" "),_c('b')])`],
  [
    'a pre keeps all but its first line feed',
    '<pre>\n\n a <b> </b> </pre>',
    `_c('pre',[_v("\\n a "),_c('b',[_v(" ")]),_v(" ")])`
  ],
  ['a pre keeps a first CRLF', '<pre>\r\na</pre>', `_c('pre',[_v("\\r\\na")])`],
  [
    'an inner pre ends the outer one early',
    '<pre><pre></pre> <a/>  <b/></pre>',
    `_c('pre',[_c('pre'),_v(" "),_c('a'),_v(" "),_c('b')])`
  ],
  ['a textarea loses two first line feeds', '<textarea>\n\n\na</textarea>', `_c('textarea',[_v("\\na")])`]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  [
    'condense drops blank text that has a line break',
    '<p><a/>\n<b/>  <i/></p>',
    { whitespace: 'condense' },
    `_c('p',[_c('a'),_c('b'),_v(" "),_c('i')])`
  ],
  [
    'condense shortens ASCII whitespace only',
    '<p> a \n\t b\u00a0\u00a0c </p>',
    { whitespace: 'condense' },
    `_c('p',[_v(" a b\u00a0\u00a0c ")])`
  ],
  [
    'condense reaches into an expression',
    "<p>{{ 'a   b' }}</p>",
    { whitespace: 'condense' },
    "_c('p',[_v(_s('a b'))])"
  ],
  ['condense spares a pre', '<pre>a  \n b</pre>', { whitespace: 'condense' }, `_c('pre',[_v("a  \\n b")])`],
  [
    'preserveWhitespace: false drops blank text',
    '<p><a/> <b/> c </p>',
    { preserveWhitespace: false },
    `_c('p',[_c('a'),_c('b'),_v(" c ")])`
  ],
  [
    'whitespace outranks preserveWhitespace',
    '<p><a/>\n<b/></p>',
    { whitespace: 'preserve', preserveWhitespace: false },
    `_c('p',[_c('a'),_v(" "),_c('b')])`
  ]
])('%s', (_, template, options, expected) => {
  expect(code(template, options)).toBe(expected)
})
