'use strict'
// What the core reports of a script, and what follows from it for the module.

const { compileComponent } = require('../../../compiler-sfc')
const { load } = require('../support/run')

const scriptOf = (code, attributes = '', adapter = undefined) =>
  compileComponent(`<script${attributes}>${code}</script>`, { adapter })

test.each([
  'export default {}',
  "import a from 'a'\nconst b = a.b, c = () => a()\nfunction d() { a() }\nexport default { b, ...a() }",
  "import { defineComponent as define } from 'vue'\nexport default define({})",
  'export const a = 1'
])('%j is inert', code => expect(scriptOf(code).script.isInert).toBe(true))

test.each([
  'a()\nexport default {}',
  'const a = new A\nexport default {}',
  'const a = b`c`\nexport default {}',
  'a.b = 1\nexport default {}',
  'let a = 0; a++\nexport default {}',
  'delete a.b\nexport default {}',
  'if (a) throw 1\nexport default {}',
  'class A extends B {}\nexport default {}',
  'export default { a: await b }',
  'const a = {}\nexport default a',
  "export default Vue.component('a', {})",
  "import { defineComponent } from 'other'\nexport default defineComponent({})",
  'export default () => <a />',
  'module.exports = {}'
])('%j is not inert', code => expect(scriptOf(code).script.isInert).toBe(false))

test.each([
  ["import a from 'a'\nconst b = 'b'\nfunction c() {}\nexport default { a, d: [1], data: () => a() }", true],
  [
    "import { defineComponent } from 'vue'\nexport default defineComponent({ a: { b: [c] }, d() { e() } })",
    true
  ],
  ['export interface A {}\ntype B = A\nexport default {}', true],
  ["import { defineComponent } from 'vue'\nexport default defineComponent({ a: { b: c() } })", false],
  ['let a = 0\nexport default {}', false],
  ['const a = []\nexport default {}', false],
  ['class A {}\nexport default {}', false],
  ['export function a() {}\nexport default {}', false],
  ["export { a } from 'a'\nexport default {}", false],
  ['export default { store: new Store() }', false],
  ['a()\nexport default {}', false]
])('whether %j is stateless: %s', (code, isStateless) => {
  expect(scriptOf(code, ' lang="ts"').script.isStateless).toBe(isStateless)
})

test('the statements of <script setup> run with each instance', () => {
  expect(scriptOf('a()', ' setup').script.isInert).toBe(true)
})

test.each([
  ['export default { a: () => require("a") }', true, false],
  ['export default { a: () => import("a") }', false, true],
  ['// require("a")\nexport default { a: require => require("import(1)"), b: c.require() }', false, false]
])('%j has its loading reported', (code, callsRequire, callsImport) => {
  expect(scriptOf(code).script).toMatchObject({ callsRequire, callsImport })
})

test('only an inert script may be shaken out', () => {
  const isMarked = code => scriptOf(code, '', { isPure: true }).code.includes('__PURE__')
  expect(['export default {}', "export default Vue.component('a', {})"].map(isMarked)).toEqual([true, false])
})

test.each([
  '/*\nexport default { a: 2 }\n*/\nmodule.exports = { a: 1 }',
  'exports.b = `\nexport default {}`\nexports.a = 1',
  '// exports\nexport default { a: 1 }',
  'const exports = { a: 1 }\nexport default exports'
])('%j gives its component', code => expect(load(`<script>${code}</script>`).default.a).toBe(1))

test('only a free `require` of a string is an asset', () => {
  const value = "[require('a'), require ( 'a' ), b.require('c'), require(d), (require => require('e'))]"
  const { code } = compileComponent(
    `<template><img src="./f.png" :alt="${value} + import.meta.g"></template>`
  )
  expect(code.match(/^import _sfc_asset.*/gm)).toEqual([
    'import _sfc_asset0 from "./f.png"',
    'import _sfc_asset1 from "a"'
  ])
})

test('an import is kept for a template with delimiters of its own', () => {
  const source = "<template><p>[[ a ]]</p></template><script setup>import a from 'a'</script>"
  const { code } = compileComponent(source, { template: { compilerOptions: { delimiters: ['[[', ']]'] } } })
  expect(code).toContain('__sfc: true, a')
})
