'use strict'

const { createRenderer } = require('vue-server-renderer')
const { compileBlock, compileComponent } = require('../../../compiler-sfc')
const { Vue, load, run } = require('../support/run')

const SOURCE = `<template>
  <p class="a">{{ word }}</p>
</template>
<script>
export const named = 1
export default { data: () => ({ word: 'word' }) }
</script>
<style> </style>
<style scoped>
  .a { top: 0 }
</style>
<note>text</note>`
const HTML = '<p data-server-rendered="true" class="a" data-v-x>word</p>'

const render = (component, context) =>
  createRenderer().renderToString(new Vue({ render: h => h(component) }), context)
const request = ({ type, index }) => `${type}${index}`

test.each([false, true])('a server renders the same with isServer %s', async isServer => {
  const source = SOURCE.replace('{{ word }}', '<b>{{ word }}</b>')
  expect(compileComponent(source, { isServer }).code.includes('_ssrNode')).toBe(isServer)
  const html = await render(load(source, { id: 'x', isServer }).default)
  expect(html).toBe(HTML.replace('word', '<b data-v-x>word</b>'))
})

test('blocks that stand apart make the same component', async () => {
  const options = { id: 'x', adapter: { request, standsApart: () => true } }
  const blockModule = type => run(compileBlock(SOURCE, { type }, options).code)
  const note = jest.fn()
  const modules = {
    script0: blockModule('script'),
    template0: blockModule('template'),
    style1: {},
    custom0: { default: note }
  }
  const { default: component, named } = load(SOURCE, options, modules)
  expect([await render(component), named]).toEqual([HTML, 1])
  expect(note.mock.calls).toEqual([[{ exports: component, options: component }]])
  expect(compileBlock(SOURCE, { type: 'style', index: 1 }, options).code).toContain('.a[data-v-x]')
  expect(compileBlock(SOURCE, { type: 'custom', index: 0 }, options).code).toBe('text')
  expect(compileBlock(SOURCE, { type: 'style', index: 9 }, options).code).toBe('')
})

test.each([
  ['CommonJS', '<script>module.exports = {}</script>', 'script'],
  ['another language', '<script lang="coffee">export default a: 1</script>', 'script'],
  ['an unknown syntax', '<script>export default { a: b |> c }</script>', 'script'],
  ['a reserved name', '<script>const module = 1\nexport default {}</script>', 'script'],
  ['a global that is taken', "<script>import Date from 'date'\nexport default {}</script>", 'template']
])('a block is requested for %s', (_, script, type) => {
  const adapter = { request, reservedNames: ['module'] }
  const result = compileComponent(`<template><p>{{ Date.now() }}</p></template>${script}`, { adapter })
  expect(result.errors).toEqual([])
  expect([result.script.request, result.template.request].filter(Boolean)).toEqual([`${type}0`])
})

test('on a server each instance injects its styles, and registers', async () => {
  const adapter = {
    request: block => block.type === 'style' && 'style',
    injectsStyles: true,
    serverModuleId: 'id'
  }
  const style = { __inject__: context => context.injected.push('style') }
  const { default: component } = load(SOURCE, { adapter }, { style })
  const [context, cached] = [1, 2].map(() => ({ injected: [], _registeredComponents: new Set() }))
  await render(component, context)
  component._ssrRegister(cached)
  for (const each of [context, cached])
    expect([each.injected, [...each._registeredComponents]]).toEqual([['style'], ['id']])
})

test("the adapter's preprocessors make each block", async () => {
  const source = '<template lang="x">-</template><script lang="x">-</script><style lang="x" scoped>-</style>'
  const made = {
    template: '<p class="a">{{ word }}</p>',
    script: "export default { data: () => ({ word: 'word' }) }",
    style: '.a {}'
  }
  const options = { id: 'x', adapter: { preprocess: ({ type }) => ({ code: made[type] }) } }
  expect(await render(load(source, options).default)).toBe(HTML)
  expect(compileComponent(source, options).styles[0].code).toBe('.a[data-v-x] {}')
})

test('a block that is the file of a `src` takes its attributes from the request', () => {
  const external = { scoped: true }
  expect(compileBlock('.a {}', { type: 'style', external }, { id: 'x' }).code).toBe('.a[data-v-x] {}')
  const { code } = compileBlock('<p>{{ a }}</p>', {
    type: 'template',
    external,
    bindings: { a: 'setup-ref' }
  })
  expect(code).toContain('_setup.a')
})

test('TypeScript stays in the script, and leaves the template', () => {
  const source =
    '<template><p>{{ (a as any)! }}</p></template><script lang="ts">export default {} as object</script>'
  const { code, lang, scriptEnd } = compileComponent(source)
  expect([lang, code.slice(0, scriptEnd).includes('as object'), code.includes('as any')]).toEqual([
    'ts',
    true,
    false
  ])
})

test("the id is vue-loader's, whose hash-sum is an older one", () => {
  const hashSum = require(require.resolve('hash-sum', { paths: [require.resolve('vue-loader')] }))
  expect(hashSum).not.toBe(require('hash-sum'))
  const idOf = (filename, isProduction) =>
    compileComponent(`${SOURCE}😀`, { root: '/app/src', filename, isProduction }).id
  expect(idOf('/app/src/a/组件.vue', false)).toBe(hashSum('a/组件.vue'))
  expect(idOf('/lib/B.vue', true)).toBe(hashSum(`lib/B.vue\n${SOURCE}😀`))
})
