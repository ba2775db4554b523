'use strict'

const vue = require('vue/compiler-sfc')
const sfc = require('../../compiler-sfc')
const { compile, load, program } = require('./support/compile')

const STYLE = '<style>a { top: v-bind(b) }</style>'

describe('rewriteDefault', () => {
  test.each([
    'export default {}',
    'export default{}',
    'const a = 1',
    'export default class A {}',
    'export default async function f() {}',
    'export default function () {}',
    '@d\nexport default class A extends B {}',
    'const a = 1, b = 2\nexport { a as default, b }',
    'export { default, b } from "./c"',
    'export { a as default } from "./c"',
    '// export default 1\nexport default 2'
  ])("gives Vue's program for %j", code => {
    const [ours, theirs] = [sfc, vue].map(tool =>
      program(tool.rewriteDefault(code, 'main', ['decorators-legacy']))
    )
    expect(ours).toBe(theirs)
  })

  test.each([
    ['a comment in the list', 'const a = 5; export { a as default /* , */ }'],
    ['no space', 'const a = 5;export{a as"default"}'],
    ['a comment between the words', 'export /* a */ default 5'],
    ['the words in a template', 'const a = `\nexport default 1`\nexport default 5'],
    ['the words in a regular expression', 'const a = /;export default/; export default 5'],
    ['a line after a function', 'export default function () { return 5 }\n(1)'],
    ['a function that is used before', 'const a = f()\nexport default function f() { return 5 }'],
    ['overloads', 'export default function f(): 1\nexport default function f() { return 5 }'],
    ['an interface', 'export default interface A {}\nexport default 5'],
    ['a class without a name', 'export default class extends Object { static valueOf() { return 5 } }'],
    ['an abstract class', 'export default abstract class { static valueOf() { return 5 } }'],
    ['a decorator before the export', 'const d = () => ({ valueOf: () => 5 })\n@d export default class {}'],
    ['a namespace', 'export * as default from "five"'],
    ['a name in quotes', 'export { "a b" as default, } from "five"'],
    ['a name that is taken', 'const a = 1; export { a as default } from "five"'],
    ['a shebang', '\n#!/usr/bin/env node\nexport default 5']
  ])('finds the export with %s', (_, code) => {
    const rewritten = sfc.rewriteDefault(code, 'main', ['typescript'])
    const { main, ...others } = load(`${rewritten}\nexport { main }`, { five: { a: 5, 'a b': 5 } })
    const value = typeof main === 'function' && !/^class/.test(main) ? main() : main.a ?? main
    expect([Number(value), others]).toEqual([5, {}])
  })

  test('the word alone is no export', () => {
    expect(load(`${sfc.rewriteDefault("export const a = 'default'", 'main')}\nexport { main }`)).toEqual({
      a: 'default',
      main: {}
    })
  })
})

describe('a syntax that the parser does not know', () => {
  const SCRIPTS = [
    ['Flow', 'import typeof A from "a"\ntype B = {| a: ?string |}\nexport default { a: (b: B) }'],
    ['a pipeline', 'const a = `\nexport default` |> f(%)\nexport default { a }'],
    ['a bound call beside JSX', "const a = <p>it's</p>, b = ::a.c\nexport default { a }"]
  ]

  test.each(SCRIPTS)('%s is passed on, with its place', (_, code) => {
    const source = `<script>\n${code}</script>`
    const { content, bindings, fault } = compile(source)
    expect([content, bindings]).toEqual([`\n${code}`, undefined])
    expect(source.slice(0, fault.start).split('\n').length).toBeGreaterThan(1)
  })

  test.each(SCRIPTS)('%s still gets its default export renamed', (_, code) => {
    const renamed = code.replace('export default {', 'const __default__ = {')
    expect(sfc.rewriteDefault(code, '__default__')).toBe(renamed)
    expect(compile(`<script>${code}</script>${STYLE}`).content).toContain(`${renamed}\nimport { useCssVars`)
  })
})

test.each([
  [
    'decorators and accessors',
    'js',
    '@a.b(1) class A { @c accessor d = 1; static { } #e; f() { return #e in this } }'
  ],
  ['using', 'js', 'async function f() { using a = b; await using c = d }'],
  ['import attributes', 'js', 'import a from "a" with { type: "json" }; import.meta.b; import("c", {})'],
  ['JSX', 'jsx', 'const a = <A.b c:d="}" {...e}>{/* } */}it\'s // `<></></A.b> / 2'],
  ['generics beside JSX', 'tsx', 'const a = <T,>(b: T) => <A<T> c={b satisfies T} />'],
  ['a conditional result after extends', 'ts', 'type A = B extends <T>() => T extends C ? 1 : 2 ? 3 : 4'],
  [
    'TypeScript 5',
    'ts',
    'function f<const T>(a: T) {} export type * as a from "a"; class A { constructor(private readonly b?: 1) {} }'
  ]
])('%s is read', (_, lang, code) => {
  expect(
    compile(
      `<script lang="${lang}">${code}\nexport default { props: ['p'] }</script>`.replace(' lang="js"', '')
    ).bindings
  ).toEqual({ p: 'props' })
})

test('another language is returned as it is', () => {
  const descriptor = sfc.parse({ source: '<script lang="coffee">a -> b</script>' })
  expect(sfc.compileScript(descriptor)).toBe(descriptor.script)
})

describe('CSS variables', () => {
  const variablesOf = (css, lang = 'css') =>
    sfc.parse({ source: `<style lang="${lang}">${css}</style>` }).cssVars

  test.each([
    [`a { b: v-bind(c) v-bind ( 'd.e' ) v-bind(f(")")) v-bind(c) }`, 'css', ['c', 'd.e', 'f(")")']],
    ['/* v-bind(a) */ b { c: url(//d) v-bind(e) }', 'scss', ['e']],
    ["// it's v-bind(a)\nb { c: '//' v-bind(d) }", 'less', ['d']],
    ['a { b: "/*" v-bind(c) "*/" }', 'css', ['c']],
    ['a { b: v-bind(c', 'css', []]
  ])('in %j', (css, lang, expected) => expect(variablesOf(css, lang)).toEqual(expected))

  test.each([false, true])('have the names that the style has, with isProd %s', isProd => {
    const css = 'a { top: v-bind("größe + \'\\\\\'") }'
    const [, name] = /var\(--(.*?)\)/.exec(sfc.compileStyle({ source: css, id: 'data-v-id', isProd }).code)
    expect(compile(`<script>export default {}</script><style>${css}</style>`, { isProd }).content).toContain(
      `"${name}": (_vm.größe`
    )
  })

  test('that are not valid leave a plain script as it is', () => {
    expect(compile('<script>a</script><style lang="scss">a { b: v-bind(#{$c}) }</style>').content).toBe('a')
  })

  test('are set for lang="js" only with corrections', () => {
    const source = `<script lang="js">export default {}</script>${STYLE}`
    expect(
      [false, true].map(corrections => compile(source, { corrections }).content.includes('useCssVars'))
    ).toEqual([false, true])
  })
})

test("the syntax trees are Babel's, and are built once", () => {
  const source = '<script lang="ts">let a: 1</script><script setup lang="ts">let b</script>'
  const [ours, theirs] = [compile(source), compile(source, {}, vue)]
  expect(JSON.stringify([ours.scriptAst, ours.scriptSetupAst])).toBe(
    JSON.stringify([theirs.scriptAst, theirs.scriptSetupAst])
  )
  expect(ours.scriptAst).toBe(ours.scriptAst)
})
