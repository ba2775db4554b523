/** @jest-environment jsdom */
'use strict'
// Faults of scripts and v-bind(), in mounted components.

const { compileBlock, compileComponent } = require('../../../compiler-sfc')
const { Vue, htmlOf, load, mount } = require('../support/run')

const tipsOf = (source, options) =>
  compileComponent(source, { isProduction: false, ...options }).tips.map(({ msg }) => msg)

/** The value that each var() of the CSS gets. */
async function boundValues(source) {
  const { $el } = mount(load(source).default)
  await Vue.nextTick()
  const css = compileComponent(source, { isProduction: false }).styles.map(({ code }) => code)
  return Array.from(css.join().matchAll(/var\((.*?)\)/g), ([, name]) =>
    $el.firstChild.style.getPropertyValue(name)
  )
}

describe('v-bind()', () => {
  const COLLIDING = `<template><p/></template>
    <script setup>const 宽 = '1px', 高 = '2px', a = { b: '3px' }, a_b = '4px'</script>
    <style>p { top: v-bind(宽); left: v-bind('a.b') }</style>
    <style>p { right: v-bind(高); bottom: v-bind(a_b) }</style>`

  test('gives each expression a variable of its own', async () => {
    expect(await boundValues(COLLIDING)).toEqual(['1px', '3px', '2px', '4px'])
    expect(tipsOf(COLLIDING)).toEqual(Array(2).fill(expect.stringMatching(/variable of a later one/)))
  })

  test('names them alike in a block that stands apart', () => {
    const options = { isProduction: false }
    expect(compileBlock(COLLIDING, { type: 'style' }, options).code.trim()).toBe(
      compileComponent(COLLIDING, options).styles[0].code.trim()
    )
  })

  test.each([
    ["export default Vue.extend({ data: () => ({ a: 'red' }) })", 1],
    ["const made = Vue.extend({ setup: () => ({ a: 'red' }) })\nexport default made", 0],
    ["const options = { data: () => ({ a: 'red' }) }\nexport default options", 0]
  ])('is set for %s', async (script, tips) => {
    const source = `<template><p/></template><script>const Vue = require('vue')\n${script}</script>
      <style>p { color: v-bind(a) }</style>`
    expect([await boundValues(source), tipsOf(source).length]).toEqual([['red'], tips])
  })

  test.each([
    ['no script', ''],
    ['a script elsewhere', '<script src="./a.js"></script>'],
    ['an invalid neighbour', '<script>export default {}</script><style>b { top: v-bind(a b) }</style>']
  ])('gets a tip beside %s', (_, rest) => {
    const adapter = {
      request: ({ type }) => (type === 'script' && rest.includes('src') ? './a.js' : undefined)
    }
    expect(tipsOf(`<style>p { color: v-bind(a) }</style>${rest}`, { adapter })).toEqual([
      expect.stringMatching(/Nothing sets|No v-bind/)
    ])
  })

  test('gets a tip if only a preprocessor has brought it in', () => {
    const source =
      '<script>export default {}</script><style lang="scss">@use "a"; b { top: v-bind(b) }</style>'
    const made = { code: 'a { top: v-bind(a) } b { top: v-bind(b) }' }
    const { tips } = compileBlock(source, { type: 'style', made }, { isProduction: false })
    expect(tips.map(({ msg }) => msg)).toEqual([expect.stringMatching(/^Nothing sets this.*: a$/s)])
  })
})

describe("Vue 3's macros", () => {
  const componentOf = (script, template = '<p/>', lang = '') =>
    `<template>${template}</template><script setup ${lang}>${script}</script>`

  test('defineOptions gives options, beside those of a plain script', () => {
    const source = `<script>export default { a: 1 }</script>${componentOf(
      "const b = 2\ndefineOptions({ name: 'Card', inheritAttrs: false });\n[b].map(String)",
      '<p>{{ b }}</p>'
    )}`
    const component = load(source).default
    expect(component).toMatchObject({ a: 1, name: 'Card' })
    expect(htmlOf(component, { attrs: { id: 'a' } })).toBe('<p>2</p>')
    expect(tipsOf(source)).toEqual([expect.stringMatching(/works as in Vue 3/)])
  })

  test('defineSlots gives the slots', () => {
    const source = componentOf('const a = 1, slots = defineSlots()', '<p>{{ slots.top ? a : 0 }}</p>')
    expect(htmlOf(load(source).default, { scopedSlots: { top: () => 'a' } })).toBe('<p>1</p>')
  })

  test('both leave TypeScript', () => {
    const { code } = compileComponent(
      componentOf("defineSlots<{ a(): any }>()\ndefineOptions({ name: 'A' })", '<p/>', 'lang="ts"')
    )
    expect(code).toContain("...{ name: 'A' },")
    expect(code).not.toMatch(/defineSlots|defineOptions/)
  })

  test.each([
    ['const a = defineModel()', /^Vue 2 has no defineModel/],
    ['const a = 1; defineOptions({ a })', /stays in the code/],
    ['defineOptions(options)', /stays in the code/],
    ["const { a = 1, b } = defineProps(['a', 'b'])", /the prop "a" does not get this default/],
    ["import { defineOptions } from './macros'; defineOptions({})", null],
    ['function defineSlots() {} defineSlots()', null]
  ])("%s keeps Vue's code", (script, tip) => {
    const [usual, vue] = [undefined, false].map(corrections =>
      compileComponent(componentOf(script), { corrections, isProduction: false })
    )
    expect([usual.code, usual.errors, vue.tips]).toEqual([vue.code, [], []])
    expect(usual.tips.map(({ msg }) => msg)).toEqual(tip ? [expect.stringMatching(tip)] : [])
  })
})

test('with corrections, the template and the script share a `let`', () => {
  const source = `<template><p>{{ raise() }} {{ total }} {{ total = 7 }} {{ read() }}</p></template>
    <script setup>let total = 0; const raise = () => (total = 5), read = () => total</script>`
  expect(htmlOf(load(source, { corrections: true }).default)).toBe('<p>5 5 7 7</p>')
  expect([htmlOf(load(source).default), tipsOf(source)]).toEqual(['<p>5 0 7 5</p>', []])
})

test("a template's mend has one tip, though <script setup> reads the template too", () => {
  expect(tipsOf('<template><p>{{ a<b }}</p></template><script setup>const a = 1</script>')).toHaveLength(1)
})
