'use strict'

const { compileBlock, compileComponent } = require('../../compiler-sfc')
const { compile } = require('./support/compile')

const LIST = '.a :deep(.b, .c)'

test('only the default has tips, and only in development', () => {
  const source = `p {}\n${LIST} { .d {} }`
  expect(compile(source).tips).toEqual([
    { msg: expect.stringMatching(/^Vue keeps only.*All of them are kept\.$/), start: 5, end: 21, source }
  ])
  for (const options of [{ corrections: true }, { corrections: false }, { isProd: true }])
    expect(compile(source, options).tips).toEqual([])
})

test("a list past the limit keeps Vue's result by default", () => {
  const source = `:deep(${Array(257).fill('a')}) {}`
  const { code, errors, tips } = compile(source)
  expect([code, errors, tips.length]).toEqual(['[data-v-1] a {}', [], 1])
  expect(compile(source, { corrections: true }).errors).toHaveLength(1)
})

describe('in a component', () => {
  const styleIn = lang =>
    `\r\n<style>p {}</style>\r\n<style scoped lang="${lang}">\r\n  p {}\r\n  ${LIST} {}\r\n</style>`

  test('a tip has its place in the file', () => {
    const source = styleIn('css')
    const { tips } = compileComponent(source)
    expect(tips).toMatchObject([{ line: 5, column: 3, end: source.indexOf(LIST) + LIST.length }])
    expect(compileComponent(source, { style: {} }).tips).toEqual(tips)
    expect(compileBlock(source, { type: 'style', index: 1 }).tips).toEqual(tips)
  })

  test('one in made CSS names its selector, and follows a map if there is one', () => {
    const tipsOf = map =>
      compileBlock(
        styleIn('scss'),
        { type: 'style', index: 1, made: { code: `${LIST} {}`, map } },
        { filename: 'A.vue' }
      ).tips
    const msg = expect.stringContaining(LIST)
    expect(tipsOf({ version: 3, sources: ['A.vue'], names: [], mappings: 'AAIE' })).toMatchObject([
      { msg, line: 5, column: 3 }
    ])
    expect(tipsOf(undefined)).toMatchObject([{ msg, line: 4 }])
  })
})
