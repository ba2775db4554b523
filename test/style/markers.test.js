'use strict'
// Deep markers, :global() and :slotted() where Vue gets them wrong.

const { codeOf, compile, compileAsVue, compileWithVue } = require('./support/compile')

const squeezed = (source, options) =>
  codeOf(source, options)
    .replace(/\s+/g, ' ')
    .replace(/ ?([{}]) ?/g, '$1')
    .replace(/\( /g, '(')

test.each([
  ['.a ::v-deep .b ::v-deep .c{}', '.a[id] .b .c{}'],
  ['.a >>> .b /deep/ .c{}', '.a[id] .b .c{}'],
  ['.a :deep(.b) :deep(.c){}', '.a[id] .b .c{}'],
  ['.a :deep(.b):deep(.c, .d){}', '.a[id] .b :is(.c, .d){}'],
  ['.a :deep(.b :deep(.c)){}', '.a[id] .b .c{}'],
  [':is(:deep(.a)) .b{}', ':is([id] .a) .b{}'],
  [':is(.a ::v-deep .b) .c:hover{}', ':is(.a[id] .b) .c:hover{}'],
  ['.x :where(.a :deep(.b), .c) .d{}', '.x :where(.a[id] .b) .d,.x :where(.c) .d[id]{}'],
  [':is(:is(.a >>> .b) .c) .d{}', ':is(:is(.a[id] .b) .c) .d{}'],
  ['.a:has(:deep(.b)){}', '.a[id]:has(.b){}'],
  ['.a :deep(.b):not(:deep(.c)){}', '.a[id] .b:not(.c){}'],
  ['.a{:deep(.b){}}', '.a[id]{.b{}}'],
  ['.a{::v-deep .b{}}', '.a[id]{& .b{}}'],
  ['.a{> :deep(.b){}}', '.a[id]{> .b{}}'],
  ['.a{@media print{>>> .b{}}}', '.a[id]{@media print{.b{}}}']
])('mends %s, with a tip', (source, right) => {
  expect(squeezed(source)).toBe(right)
  expect(compile(source).tips).toHaveLength(1)
  expect(compileAsVue(source).code).toBe(compileWithVue(source).code)
})

test.each([
  ':global(.a){:deep(.b){}}',
  '@media print{:deep(.b){}}',
  '.a{& :deep(.b){}}',
  '.a:not(.deep, [b=">>>"]){}',
  '.a:not(:global(.b)){}',
  ':global(.a) .b{}'
])('leaves %s as Vue has it', source => {
  expect(compile(source)).toMatchObject({ code: compileWithVue(source).code, tips: [] })
})

test.each([
  [':global(.a) .b{}', '.a .b[id]{}'],
  ['.a :global(.b){}', '.a[id] .b{}'],
  [':global(.a):hover{}', '.a:hover{}'],
  [':global(.a, .b) .c :deep(.d){}', ':is(.a, .b) .c[id] .d{}']
])('corrections keep all of %s', (source, right) => {
  expect(squeezed(source, { corrections: true })).toBe(right)
})

test(':slotted() gets a tip', () => {
  const source = '.a :slotted(.b) {}'
  expect(compile(source)).toMatchObject({
    code: compileWithVue(source).code,
    tips: [{ msg: expect.stringMatching(/^Vue 2 has no :slotted/), start: 3, end: 15 }]
  })
})

test.each([
  ['nested', count => `${':is(.a, '.repeat(count)}:deep(.b)${')'.repeat(count)} {}`],
  ['in a row', count => `${':is(:deep(.a), .b) '.repeat(count)}.c {}`]
])('the output for lists that are %s grows as they do', (_, selector) => {
  const [small, large] = [100, 1000].map(count => codeOf(selector(count)).length)
  expect(large / small).toBeLessThan(11)
})
