'use strict'

const { compile } = require('../../..')
const { errors } = require('../../support/outputs')

const RANGES = { outputSourceRange: true }

test.each([
  [
    'an invalid expression, in the words of the engine',
    '<p :a="b +"/>',
    [`invalid expression: Unexpected token '}' in\n\n    b +\n\n  Raw expression: :a="b +"\n`]
  ],
  [
    'an invalid interpolation',
    '<p>{{ a b }}</p>',
    ['invalid expression: missing ) after argument list in\n\n    _s(a b)\n\n  Raw expression: {{ a b }}\n']
  ],
  [
    'a keyword used as a name',
    '<p :a="class"/>',
    ['avoid using JavaScript keyword as property name: "class"\n  Raw expression: :a="class"']
  ],
  [
    'no keyword inside a string',
    `<p :a="'class' +"/>`,
    [`invalid expression: Unexpected token '}' in\n\n    'class' +\n\n  Raw expression: :a="'class' +"\n`]
  ],
  [
    'invalid slot parameters',
    '<foo #a="b.c"/>',
    [
      'invalid function parameter expression: Arg string terminates parameters early in\n\n    b.c\n\n  Raw expression: #a="b.c"\n'
    ]
  ],
  [
    'what parsing finds before what the expressions hold',
    '<p :a="(" b="1" b="2"/>',
    [
      'duplicate attribute: b',
      `invalid expression: Unexpected token '}' in\n\n    (\n\n  Raw expression: :a="("\n`
    ]
  ],
  ['nothing in a branch after the first', '<p v-if="a"/><p v-else :b="("/>', []],
  ['nothing in modern syntax', '<p :a="b?.c ?? `${d}`" @e="async () => { await f(1n) }"/>', []]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})

test.each([
  ['an attribute', '<p a="1"  a="2"/>', [[9, 15]]],
  ['a start tag', '<div><b id="a"></div>', [[5, 15]]],
  ['a text', '<p>a {{ b c }}</p>', [[3, 14]]],
  ['a second root, which has no end', '<a/><b/>', [[4, undefined]]],
  ['an empty binding, which has no range', '<p :a=""/>', [[undefined, undefined]]],
  ['the argument of a directive', '<p :[a b]="c"/>', [[4, 9]]],
  ['leading whitespace counts', '\n\n  <p :a="("/>', [[7, 13]]],
  ['an emoji counts as two units', '<p>😀文<b :a="("/></p>', [[9, 15]]]
])('range: %s', (_, template, expected) => {
  expect(errors(template, RANGES).map(({ start, end }) => [start, end])).toEqual(expected)
})

test('with ranges, an error or a tip is an object', () => {
  const result = compile('<p><foo v-for="a in b"/><i></p>', RANGES)
  expect(result.errors).toEqual([{ msg: 'tag <i> has no matching end tag.', start: 24, end: 27 }])
  expect(result.tips).toEqual([
    {
      msg: '<foo v-for="a in b">: component lists rendered with v-for should have explicit keys. See https://v2.vuejs.org/v2/guide/list.html#key for more info.',
      start: 8,
      end: 22
    }
  ])
})

test('ranges in the AST count from the trimmed template', () => {
  const { ast } = compile('  <p id="a">text</p>', RANGES)
  expect([ast, ast.rawAttrsMap.id, ast.children[0]].map(({ start, end }) => [start, end])).toEqual([
    [0, 18],
    [3, 9],
    [10, 14]
  ])
})
