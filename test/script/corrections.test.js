'use strict'
// The three values of `corrections`, for scripts.

const path = require('node:path')
const { compileBlock, compileComponent, parse } = require('../../compiler-sfc')
const { compile, errorOf, folderWith, propsIn, typed } = require('./support/compile')

const root = folderWith({
  't.ts': 'export type Flag = boolean\nexport interface User { a: 1 }\nexport type Format = () => string',
  'deep.ts': `export type Deep = ${'['.repeat(5000)}${']'.repeat(5000)}`
})
const filename = path.join(root, 'App.vue')

const marked = (source, tips) => tips.map(({ start, end }) => source.slice(start, end))

describe('typed props', () => {
  const source = typed(`import { Flag, User } from './t'
interface Base { id: number }
interface Props extends Base { open?: Flag, user: User }
defineProps<Props>()`)
  const propsWith = corrections => propsIn(compile(source, { filename, corrections }).content)

  test('by default only those change that Vue loses or misreads', () => {
    expect(propsWith(false)).toEqual({ open: 'null', user: 'null!' })
    expect(propsWith(undefined)).toEqual({ id: 'Number!', open: 'Boolean', user: 'null!' })
    expect(propsWith(true)).toEqual({ id: 'Number!', open: 'Boolean', user: 'Object!' })
  })

  test('only the default has tips, and only in development', () => {
    const tipsWith = options => compile(source, { filename, ...options }).tips
    expect(marked(source, tipsWith({}))).toEqual(['open?: Flag', 'Props'])
    expect([{ corrections: true }, { corrections: false }, { isProd: true }].flatMap(tipsWith)).toEqual([])
  })

  test("a type that Vue reads rightly gives Vue's code", () => {
    const right = typed(
      "import { User } from './t'\nwithDefaults(defineProps<{ a?: User, b?: 1 }>(), { b: 1 })"
    )
    const { content } = compile(right, { filename, corrections: false })
    expect(compile(right, { filename })).toMatchObject({ content, tips: [] })
  })

  test.each(['./none', './deep'])("a base from %s, which cannot be read, leaves Vue's props", request => {
    const unread = typed(
      `import { Deep } from '${request}'\ninterface P extends Deep { a: 1 }\ndefineProps<P>()`
    )
    const { content, tips } = compile(unread, { filename })
    expect([propsIn(content), marked(unread, tips)]).toEqual([{ a: 'Number!' }, ['P']])
    expect(tips[0].msg).toMatch('stay attributes')
    expect(errorOf(() => compile(unread, { filename, corrections: true })).name).toBe('SyntaxError')
  })

  test.each(['Format', '() => string'])('a %s among spread defaults is not called in production', type => {
    const spread = typed(
      `import { Format, all } from './t'\nwithDefaults(defineProps<{ f?: ${type} }>(), { ...all })`
    )
    expect(compile(spread, { filename, isProd: true }).content).toContain('f: { type: Function }')
    expect(compile(spread, { filename, isProd: true, corrections: false }).content).toContain('f: null')
  })
})

test("only Vue's reading lists a v-bind() in a line comment", () => {
  const source = '<style lang="scss">\n// a: v-bind(b)\nc { d: v-bind(e) }</style>'
  const listed = corrections => parse({ source, compilerParseOptions: { corrections } }).cssVars
  expect([undefined, true, false].map(listed)).toEqual([['e'], ['e'], ['b', 'e']])
})

describe.each([
  ['<script setup>', `\r\n${typed('defineProps<{ "a-b": 1 }>()')}`, { line: 3, column: 13 }],
  [
    'a plain script',
    '\r\n<script lang="js">export default {}</script><style>a { b: v-bind(c) }</style>',
    { line: 2, column: 19 }
  ]
])('the tip on %s', (_, source, place) => {
  test('comes once, with its place', () => {
    const whole = compileComponent(source)
    expect(whole.signature).toBeDefined()
    expect(whole.tips).toMatchObject([place])
    expect(compileComponent(source, { coverage: true }).tips).toEqual(whole.tips)
    expect(compileBlock(source, { type: 'script' }).tips).toEqual(whole.tips)
    expect(compile(source).tips).toMatchObject([{ start: whole.tips[0].start }])
  })

  test('is left to the module of a script that stands apart', () => {
    const adapter = { request: ({ type }) => `./${type}`, standsApart: () => true }
    expect(compileComponent(source, { adapter }).tips).toEqual([])
  })
})

test("a template's own tip is not taken for one of the script", () => {
  const source = `<template><c><template scope="a">{{ a }}</template></c></template>${typed('')}`
  expect([compile(source).tips.length, compileComponent(source).tips.length]).toEqual([0, 1])
})
