/** @jest-environment jsdom */
'use strict'

const { mount } = require('./support')

function parsed(html) {
  const holder = document.createElement('div')
  holder.innerHTML = html
  return holder.firstChild
}

test.each([
  ['&copy; &euro; &hellip;', '© € …'],
  ['&#8364;&#x1F600;&#X41;&#65', '€😀AA'],
  ['&apos;&#x27;&#34;', "''\""],
  ['&nbsp;&NewLine;&#10;&#9;', '\xa0\n\n\t'],
  ['&NotEqualTilde;', '\u2242\u0338'],
  ['&#0;&#xD800;&#x110000;&#150;', '\ufffd\ufffd\ufffd–'],
  ['&amp;copy;', '&copy;'],
  ['&copy 2020 &amp', '© 2020 &'],
  ['?a&copy=1&regex&lt=2', '?a&copy=1&regex&lt=2'],
  ['&nope; & &# &#x;', '&nope; & &# &#x;'],
  ['a\r\nb\rc', 'a\nb\nc']
])('the static attribute %j is %j', (value, expected) => {
  const template = `<p title="${value}"></p>`
  expect(mount(template).$el.title).toBe(expected)
  expect(parsed(template).title).toBe(expected)
})

test('references are decoded in class, style, unquoted values and under v-pre', () => {
  const { $el } = mount('<p class="a&#45;b" style="top:&#49;px" id=&eacute;><b v-pre :x="&copy;"/></p>')
  expect([$el.className, $el.style.top, $el.id, $el.firstChild.getAttribute(':x')]).toEqual([
    'a-b',
    '1px',
    'é',
    '©'
  ])
})

test('no reference is read into an expression', () => {
  const template = '<p :title="a&&copy" v-if="a&&not" @click="a&&copy;a++" :id="\'&copy;\'"/>'
  const { $el } = mount(template, { data: { a: 1, copy: 'c', not: true } })
  expect([$el.title, $el.id]).toEqual(['c', '&copy;'])
})

describe.each(['preserve', 'condense'])('with whitespace: %s', whitespace => {
  const html = template => mount(template, { compiler: { whitespace } }).$el.outerHTML

  test.each([
    '<pre>\na</pre>',
    '<pre>\n\n\na</pre>',
    '<pre>\r\n\r\na\r\nb\rc</pre>',
    '<pre>\ra</pre>',
    '<pre> \na</pre>',
    '<pre><b>\na</b></pre>',
    '<textarea>\na</textarea>',
    '<textarea>\n\na  b\n</textarea>',
    '<textarea>\r\n\r\na</textarea>',
    '<textarea>\n\n</textarea>',
    '<p>\xa0</p>',
    '<p>&nbsp;</p>',
    '<p><b>a</b>\xa0<b>b</b>\u3000</p>',
    '<p>\xa0<b>a</b>\u2003</p>',
    '<p>a\xa0\xa0b</p>',
    '<p class="a\xa0b"></p>'
  ])('%j is what a browser makes of it', template => expect(html(template)).toBe(parsed(template).outerHTML))

  test('indentation alone does not fill a textarea', () => {
    expect(html('<textarea>\n  </textarea>')).toBe('<textarea></textarea>')
  })
})

test('a self-closed <pre> takes no line break', () => {
  expect(mount('<div><pre/>\na</div>').$el.textContent).toBe('\na')
})
