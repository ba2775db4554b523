'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { setTimeout } = require('node:timers/promises')
const { rspack } = require('@rspack/core')
const { VueTemplatePlugin } = require('../../../lib/integrations/webpack')
const { build: buildWith, project, render } = require('./support/build')
const { traced } = require('./support/origins')
const { programsOf } = require('./support/programs')

jest.setTimeout(60_000)

const build = (folder, settings) => buildWith(folder, { bundler: rspack, ...settings })
const buildOne = (source, settings) =>
  build(project({ 'One.vue': source }), { entry: './One.vue', ...settings })

describe.each([false, true])('with experimentalInlineMatchResource: %s', experimentalInlineMatchResource => {
  const vueLoader = { experimentalInlineMatchResource }

  test("the programs are the stock build's, with vue-loader's options", async () => {
    const mark = { postTransformNode: element => void (element.tag === 'h1' && (element.tag = 'h2')) }
    const settings = {
      entry: ['./Nullish.vue', './ScriptSetup.vue', './Features.vue'],
      vueLoader: { ...vueLoader, compilerOptions: { whitespace: 'condense', modules: [mark] } }
    }
    const folder = project()
    const stock = await build(folder, { ...settings, plugin: false })
    const html = await render(stock.load().default)
    const ours = await build(folder, settings)
    expect([...stock.errors, ...ours.errors, ...ours.warnings]).toEqual([])
    expect(Object.values(ours.templates).map(({ isNative }) => isNative)).toEqual(Array(9).fill(true))
    expect(programsOf(ours.templates)).toEqual(programsOf(stock.templates))
    expect(await render(ours.load().default)).toBe(html)
    expect(html).toContain('Features</h2>')
  })

  test('maps and errors lead to the .vue file', async () => {
    const { templates, errors } = await build(
      project({ 'Faulty.vue': '\n<template>\n  <p :a="b c" />\n</template>' }),
      {
        entry: ['./Faulty.vue', './Features.vue'],
        devtool: 'source-map',
        vueLoader
      }
    )
    expect(traced(templates['Features.vue'], '_vm.title')).toMatchObject({ line: 3, text: 'title }}</h1>' })
    expect(errors).toEqual([expect.stringContaining('Faulty.vue:3:6: invalid expression')])
  })

  test('corrections reach the template and the blocks', async () => {
    const { errors, load } = await buildOne(
      '<TEMPLATE><p>{{ a + "}}" }}</p></TEMPLATE><Script>export default { data: () => ({ a: 1 }) }</Script><docs>no code!</docs>',
      { plugin: { corrections: true }, vueLoader }
    )
    expect(errors).toEqual([])
    expect(await render(load().default)).toContain('>1}}</p>')
  })
})

/** Rspack writes it in the background, through a folder of drafts, and `close` does not wait. */
async function cacheIsSaved(folder) {
  const namesIn = name =>
    fs.existsSync(path.join(folder, name)) ? fs.readdirSync(path.join(folder, name)) : []
  do await setTimeout(100)
  while (namesIn('cache').length === 0 || namesIn('cache/.temp').length > 0)
}

test('the persistent cache follows the plugin and its options', async () => {
  const folder = project({ 'One.vue': '<template><p title="&copy;">{{ a }}</p></template>' })
  const next = async plugin => {
    const cache = {
      type: 'persistent',
      storage: { type: 'filesystem', directory: path.join(folder, 'cache') }
    }
    const { templates, warnings } = await build(folder, {
      entry: './One.vue',
      plugin,
      cache: true,
      experiments: { cache }
    })
    expect(warnings).toEqual([])
    await cacheIsSaved(folder)
    return templates['One.vue']
  }
  expect(await next(false)).toMatchObject({ isNative: false })
  expect(await next({})).toMatchObject({ isNative: true, wasBuilt: true })
  expect(await next({})).toMatchObject({ isNative: true, wasBuilt: false })
  expect((await next({ corrections: true })).code).toContain('©')
  expect(await next(false)).toMatchObject({ isNative: false })
})

test('behind a loader that it cannot pass, only `corrections: true` is refused', async () => {
  const folder = project()
  const loader = path.join(folder, 'node_modules/thread-loader/index.js')
  fs.mkdirSync(path.dirname(loader), { recursive: true })
  fs.writeFileSync(loader, 'module.exports = source => source')
  const { errors } = await build(folder, {
    entry: './WithoutScript.vue',
    before: [loader],
    plugin: { corrections: true }
  })
  expect(errors).toEqual([
    expect.stringContaining('cannot apply `corrections: true` under Rspack behind thread-loader')
  ])
  const byDefault = await build(folder, { entry: './WithoutScript.vue', before: [loader] })
  expect([byDefault.errors, byDefault.warnings]).toEqual([[], []])
  expect(await render(byDefault.load().default)).toMatch(/^<\w/)
})

test.each([
  ['no module in this build goes through vue-loader', { entry: './main.js' }],
  ['VueLoaderPlugin is missing', { entry: './WithoutScript.vue', plugins: [new VueTemplatePlugin()] }]
])('a build in which it does nothing is told that %s', async (cause, settings) => {
  const { warnings } = await build(project({ 'main.js': '' }), settings)
  expect(warnings.filter(text => text.includes('VueTemplatePlugin'))).toEqual([
    expect.stringContaining(cause)
  ])
})
