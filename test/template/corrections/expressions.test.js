/** @jest-environment jsdom */
'use strict'

const { mount } = require('./support')

const data = () => ({ a: 1, b: 2, café: 10, copy: 'c', list: [3, 4], o: { default: 8, k: { x: 'x' } } })
const filters = { twice: x => x * 2, wrap: (x, mark = '*') => mark + x + mark }
const text = (content, compiler) => mount(`<p>${content}</p>`, { data, filters, compiler }).$el.textContent

describe('an interpolation ends where its expression does', () => {
  test.each([
    ['{{ a<b }}', 'true'],
    ['{{a<b}}|{{b<a}}', 'true|false'],
    ['{{ a<b && b>a }}', 'true'],
    ['{{ a<b &amp;&amp; b }}', '2'],
    ['x < y {{ a<b }} <b>z</b>', 'x < y true z'],
    ['{{ "<b>" }}', '<b>'],
    ["{{ '</p>' }}", '</p>'],
    ['{{ "<!--" }}x{{ "-->" }}', '<!--x-->'],
    ['{{ `<i>${a}</i>` }}', '<i>1</i>'],
    ['{{ /<b>/.test("<b>") }}', 'true'],
    ['{{ "}}" }}', '}}'],
    ['{{ "{{" + a + "}}" }}', '{{1}}'],
    ['{{ "\\"}}" }}', '"}}'],
    ['{{ &quot;}}&quot; }}', '}}'],
    ['{{ `${{ a }.a}}}` }}', '1}}'],
    ['{{ /}}/.source }}', '}}'],
    ['{{ {x:{y:5}}.x.y }}', '5'],
    ['{{ Object.keys({x:{y:5}})[0] }}', 'x'],
    ['{{ list.map(x => { if (x) { return x }}).join() }}', '3,4'],
    ['{{ a /* }} */ + b }}', '3'],
    ['{{ a<b | wrap("}}") }}', '}}true}}'],
    ['{{ a\u2028+ b }}', '3'],
    ['{{ a&&copy }}', 'c'],
    ['&copy {{ a&&copy }} &copy', '© c ©']
  ])('%s', (content, expected) => expect(text(content)).toBe(expected))

  test.each([
    [['${', '}'], '${ {x:a}.x }${ `${b}` }', '12'],
    [['[[', ']]'], '[[ list[list[0] - 3]]]', '3'],
    [['<%', '%>'], '<% a<b %> <% "%>" %>', 'true %>'],
    [['[[', ']]'], '[[ a +\r\n b ]] [[ a +\r b ]]', '3 3']
  ])('between %j: %j', (delimiters, content, expected) =>
    expect(text(content, { delimiters })).toBe(expected)
  )

  test.each([
    ['<p>{{ a <b>bold</b></p>', '{{ a <b>bold</b>'],
    ['<p>{{ <i>x</i> }}</p>', '{{ <i>x</i> }}'],
    ["<p><b>{{ it's</b> <i>it's }}</i></p>", "<b>{{ it's</b> <i>it's }}</i>"],
    ['<p v-pre>{{ a<b>c }}</b></p>', '{{ a<b>c }}</b>']
  ])('but a stray delimiter swallows no markup: %s', (template, html) => {
    expect(mount(template).$el.innerHTML).toBe(html)
  })
})

describe.each([
  ['text', expression => text(`{{ ${expression} }}`)],
  ['a binding', expression => mount(`<p :title="${expression}"/>`, { data, filters }).$el.title]
])('in %s', (_, evaluate) => {
  test.each([
    ['café / 2 | twice', '10'],
    ['b\n/ 2 | twice', '2'],
    ['b\t/ 2 | twice', '2'],
    ["'8' / 2 | twice", '8'],
    ['`8` / 2 | twice', '8'],
    ['b /* half */ / 2 | twice', '2'],
    ['o?.default / 2 | twice', '8'],
    ['typeof /a|b/', 'object'],
    ['a + /a|b/.source', '1a|b'],
    ['/[/]|x/.source | wrap', '*[/]|x*'],
    ["'\\\\' | wrap", '*\\*'],
    ['`${`|`}` | wrap', '*|*'],
    ["`${'`'}|` | wrap", '*`|*'],
    ['(a | b) | twice', '6'],
    ['a || b | twice', '2'],
    ["a | wrap ('-')", '-1-'],
    ['a | /* doubled */ twice', '2'],
    ['a /* x | y */', '1'],
    ["a /* it's */ | twice", '2'],
    ['a // note', '1'],
    ["a // it's | twice", '1'],
    ['a // one\n | twice // two\n | wrap // three\n', '*2*'],
    ["'//' + a", '//1'],
    ['// note\n a', '1']
  ])('%j gives %j', (expression, expected) => expect(evaluate(expression)).toBe(expected))
})

test('a binding may use the comma operator', () => {
  const { $el } = mount('<p :id="a, o.k.x" :class="a, [copy]" :title="Math.max(a, b)"/>', { data })
  expect([$el.id, $el.className, $el.title]).toEqual(['x', 'c', '2'])
})

test('a line comment survives condensing', () => {
  expect(text('{{ a // one\n + b // two\n }}', { whitespace: 'condense' })).toBe('3')
})

test.each([
  ['<p v-if="!a // c">x</p><p v-else-if="a // c">y</p>', '<p>y</p>'],
  ['<p v-show="a // c" v-text="b // c"/>', '<p>2</p>'],
  ['<p v-html="b // c" :key="a // c" :ref="copy // c"/>', '<p>2</p>'],
  ['<p :class="copy // c" :style="{ top: 0 } // c"/>', '<p class="c" style="top: 0px;"></p>'],
  ['<p v-bind="o.k // c" v-on="{} // c"/>', '<p x="x"></p>'],
  ['<component :is="\'i\' // c"/>', '<i></i>'],
  ['<slot :name="copy // c" v-bind="o // c">x</slot>', 'x'],
  ['<input v-model="copy // c" :type="\'text\' // c" v-if="a // c">', '<input type="text">']
])('a trailing comment in %s', (content, html) => {
  expect(mount(`<div>${content}</div>`, { data }).$el.innerHTML).toBe(html)
})

test.each([
  ["{ x = 'not in stock' } in [{}]", 'not in stock'],
  ['{ x = `one of ${a}` } of [{}]', 'one of 1'],
  ["{ x = 'k' in o } in [{}]", 'true'],
  ['{ x = / in /.source } in [{}]', ' in '],
  ['{ of: x } of [{ of: 5 }]', '5'],
  ['(x, of) of list', '34'],
  ['( of , x) of list', '01'],
  ['(y, x)in list', '01'],
  ['[x]of[list]', '3'],
  ["x in'ab'", 'ab'],
  ['(x = Math.max(5, 6)) in [undefined]', '6'],
  ["([x = ','], i) in [[]]", ','],
  ['(y, k, x,) in o', '01'],
  ['x /* one of many */ in list', '34'],
  ['/* pairs */ (y, x) /* of */ in list', '01'],
  ['(y, // value\n x // index\n) in list // all', '01'],
  ["x in list.filter(y => 'k' in o)", '34']
])('v-for=%j', (loop, expected) => expect(text(`<b v-for="${loop}">{{ x }}</b>`)).toBe(expected))

test.each([
  'o.k\n  .\n  x',
  'o.k. x',
  '(o.k.x)',
  "o.k['\\']' && 'x']",
  'o.k[`]` && `x`]',
  'o.k./* a.b */x',
  'o?.k?.x'
])('v-model=%j writes to its target', target => {
  const vm = mount(`<input v-model="${target}">`, { data })
  vm.$el.value = 'typed'
  vm.$el.dispatchEvent(new Event('input'))
  expect({ ...vm.o.k }).toEqual({ x: 'typed' })
})
