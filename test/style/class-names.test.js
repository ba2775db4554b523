'use strict'

const { classNames } = require('../../lib/style/names')

test.each([
  ['.a, b.c-d:not(.e) > .a {}', ['a', 'c-d', 'e']],
  ['@media (min-width: 0.5em) { .a { margin: .5em; b: c.d } }', ['a']],
  ['/* .a { */ [href=".b{"] .c { background: url(d.png{); content: "}.e{" }', ['c']],
  [String.raw`.a\:b, .\31 0, .世界 {}`, ['a:b', '10', '世界']],
  ['@layer a.b { .c { .d & {} } } @keyframes e { 0.5% {} }', ['c', 'd']]
])('%s', (css, names) => {
  expect(classNames(css)).toEqual(names)
})
