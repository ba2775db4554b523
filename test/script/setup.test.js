'use strict'

const sfc = require('../../compiler-sfc')
const { compile, errorOf, load, setup, typed } = require('./support/compile')

const run = (source, props = {}, context = {}) => load(compile(source).content).default.setup(props, context)

describe('statements that are moved away leave their neighbours apart', () => {
  test.each([
    ['a macro that took the semicolon', 'const a = 1\nconst props = defineProps()\n;[2].pop()'],
    ['an import', 'const a = 1\nimport "vue"\n(2).toString()'],
    ['an import on the line of the next', 'const a = 1\nimport "vue";a.toString()'],
    ['a macro before other declarators', 'const p = defineProps(), e = defineEmits(), a = 1'],
    ['macros around a declarator', 'const p = defineProps(), a = 1, e = defineEmits()']
  ])('%s', (_, code) => expect(run(setup(code)).a).toBe(1))
})

test('a comment stays before its statement', () => {
  const { content } = compile(
    typed('import a from "a"\n// @ts-ignore\nconst b = a\n// @ts-ignore\nimport c from "c"')
  )
  expect(content).toMatch(/@ts-ignore\nimport c [^]*@ts-ignore\nconst b/)
})

test('defineExpose works beside a variable named expose', () => {
  const expose = jest.fn()
  expect(run(setup('const expose = 1\ndefineExpose({ expose })'), {}, { expose }).expose).toBe(1)
  expect(expose).toHaveBeenCalledWith({ expose: 1 })
})

test('both scripts may have the same import, of any form', () => {
  const imports = 'import A, * as B from "a"\nimport { c } from "c"'
  const { content } = compile(
    setup(
      `import D, * as B from "a"\nimport A from "a"\nimport { c, e } from "c"`,
      `<script>${imports}</script>`
    )
  )
  expect(Object.keys(load(content, { a: {}, c: {} }).default.setup())).toEqual([
    '__sfc',
    'A',
    'B',
    'c',
    'D',
    'e'
  ])
})

test('an imported macro is dropped, with one warning', () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {})
  const source = setup('import { defineProps, ref } from "vue"\ndefineProps(["a"])')
  expect([compile(source), compile(source)].map(({ imports }) => Object.keys(imports))).toEqual([
    ['ref'],
    ['ref']
  ])
  expect(warn.mock.calls).toEqual([[expect.stringContaining('`defineProps` is a compiler macro')]])
  warn.mockRestore()
})

test('lang="js" is JavaScript', () => {
  expect(run('<script setup lang="js">const a = 1</script><script>const b = 2</script>')).toMatchObject({
    a: 1,
    b: 2
  })
})

test("a default may use an enum, and a method's parameters", () => {
  const code =
    'enum E { A = 5 }\nwithDefaults(defineProps<{ e?: E, f?(a: 1): 1 }>(), { e: E.A, async f(a) { return a } })'
  const { e, f } = load(compile(typed(code)).content).default.props
  expect(e.default).toBe(5)
  return expect(f.default(7)).resolves.toBe(7)
})

test("the file's name stays text", () => {
  const name = `a'b"c\u2028\${d}`
  expect(load(compile(setup(''), { filename: `x\\y/${name}.vue` }).content).default.__name).toBe(name)
})

test('genDefaultAs declares the component, and lists the names of the module', () => {
  const source = typed(
    'import a from "a"\nenum E {}\nconst inner = 1',
    '<script lang="ts">{ var b } export default {}</script>'
  )
  const { content, moduleNames } = compile(source, { genDefaultAs: 'main' })
  expect(moduleNames.sort()).toEqual(['E', 'a', 'b'])
  expect(Object.keys(load(`${content}\nexport { main }`, { a: {} }))).toEqual(['main'])
})

describe('the imports that setup() returns', () => {
  const returned = (template, style = '') => {
    const { imports } = compile(
      typed('import { a, MyTag, vFocus, Map } from "a"', `<template>${template}</template>${style}`)
    )
    return Object.keys(imports).filter(name => imports[name].isUsedInTemplate)
  }

  test.each([
    ['<p :[a]="1"/>', 'a'],
    ['<p v-other:[a]/>', 'a'],
    ['<p @click="if (b) a({ c: 1 })"/>', 'a'],
    ['<p :b="`${`${a}`}`"/>', 'a'],
    [`<p :b="c(&quot;'&quot;, a, &quot;'&quot;)"/>`, 'a'],
    ['<b #default="{ c = a }"/>', 'a'],
    ['<p ref="a"/>', 'a'],
    ['<p/><p v-if="b"/><p v-else-if="a"/>', 'a'],
    ['<my-tag/>', 'MyTag'],
    ['<p v-focus:b.c/>', 'vFocus'],
    ['<p>{{ new Map() }}</p>', 'Map']
  ])('%s uses %s', (template, name) => expect(returned(template)).toEqual([name]))

  test.each([
    '<p :b="c.a"/>',
    '<p :b="{ a: 1 }"/>',
    '<p v-for="a in b">{{ a }}</p>',
    '<p :b="c as a"/>',
    '<p v-pre>{{ a }}</p>',
    '<p :b="/a/"/>'
  ])('%s uses none', template => expect(returned(template)).toEqual([]))

  test('a style counts', () => expect(returned('<p/>', '<style>p { top: v-bind(a) }</style>')).toEqual(['a']))

  test('shouldForceReload sees one come into use', () => {
    const withTemplate = html => setup('import a from "a"', `<template>${html}</template>`)
    const { imports } = compile(withTemplate('<p/>'))
    const reloads = html => sfc.parse({ source: withTemplate(html) }).shouldForceReload(imports)
    expect([reloads('<p :b="c.a"/>'), reloads('<p :b="a"/>')]).toEqual([false, true])
  })
})

describe('an error marks its place in the file', () => {
  test.each([
    ['const a = 1 +* 2', '*', /Unexpected token/],
    ['const a = await b', 'await', /top level await/],
    ['for await (a of b);', 'await', /top level await/],
    ['export const a = 1', 'export const a = 1', /cannot contain ES module exports/],
    ['ref: a = 1', 'ref: a = 1', /label/],
    ['defineProps(); defineProps([])', 'defineProps([])', /duplicate defineProps/],
    ['defineEmits<{}>([])', 'defineEmits<{}>([])', /not both/],
    ['withDefaults(a, {})', 'a', /first argument/],
    ['withDefaults(defineProps([]), {})', 'withDefaults(defineProps([]), {})', /declared by a type/],
    ['withDefaults(defineProps<{}>(), b)', 'b', /object literal/],
    ['let local; defineProps({ a: { default: () => local } })', 'local', /cannot use "local"/],
    ['import { x as a } from "b"', 'x as a', /different imports/],
    ['defineProps<{ a: 1 } & Nowhere>()', 'Nowhere', /`Nowhere` is neither declared nor imported/]
  ])('%s', (code, marked, reason) => {
    const source = `\ufeff<script lang="ts">import { a } from "a"</script>\r\n<script setup lang="ts">\r\n/* 😀 */ ${code}\r\n</script>`
    const error = errorOf(() => compile(source))
    expect([source.slice(error.start, error.end), error.reason]).toEqual([
      marked,
      expect.stringMatching(reason)
    ])
    const column = error.start - source.indexOf('/* 😀')
    expect(error.loc).toEqual({ file: 'App.vue', line: 3, column })
    expect(error.message).toContain(`App.vue:3:${column + 1}: `)
  })

  test('in a style, too', () => {
    const source = setup('', '<style>a { top: v-bind(b +) }</style>')
    const { start, end } = errorOf(() => compile(source))
    expect(source.slice(start, end)).toBe('b +')
  })

  test('and for blocks that do not fit', () => {
    expect(() => compile('<template/>')).toThrow('no <script>')
    expect(() => compile(typed('', '<script>a</script>'))).toThrow('same language')
  })
})
