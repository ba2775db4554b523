'use strict'
// VueComponentPlugin against vue-loader, with the real bundlers and loaders.

const toolchains = require('../support/toolchains')

// vue-loader has nothing like it. Production drops it from an app without <script src>.
const SHARED_SCRIPT_HELPER_BYTES = 800

async function prepare(project) {
  await project.install()
  for (const name of ['features', 'showcase'])
    project.copy(`test/integrations/webpack/fixtures/${name}/src`, 'src')
  for (const name of ['observe.js', 'note-loader.js'])
    project.copy(`test/integrations/webpack/component-plugin/support/${name}`, name)
  project.copy('test/slow/matrix/fixtures/languages', '.')
  project.copy('test/slow/matrix/fixtures/showcase', '.')
}

/** See fixtures/showcase/build.js for the settings. */
async function build(project, settings) {
  const { stdout } = await project.node(['build.js', JSON.stringify(settings)], { NODE_ENV: settings.mode })
  return JSON.parse(stdout.trim().split('\n').at(-1))
}

async function expectSameApp(project, settings, ourSettings) {
  const stock = await build(project, { ...settings, isStock: true })
  const ours = await build(project, { ...settings, ...ourSettings })
  expect([stock.errors, ours.errors]).toEqual([[], []])
  expect(ours.app).toEqual(stock.app)
  expect(ours.isStockLoaded).toBe(false)
  expect(ours.size).toBeLessThanOrEqual(stock.size + SHARED_SCRIPT_HELPER_BYTES)
  return ours.app
}

describe.each([
  ['webpack 5', false],
  ['Rspack 2', true]
])('%s on Vue 2.7', (_, rspack) => {
  const project = toolchains.bundlers
  const edit = (file, from, to) => project.write(file, project.read(file).replace(from, to))
  beforeAll(() => prepare(project))

  test('a transpiler, ts-loader, Pug, Sass, i18n and extracted CSS, in production', async () => {
    const app = await expectSameApp(project, { rspack, mode: 'production', entry: './src/Languages.vue' })
    expect(app.css).toMatch(/div ?> ?\.sassy\[data-v-\w+\]\{margin: ?4px/)
    expect(app.html).toMatch(/>6<\/p>[^]*Hello/)
  })

  test('a server, with thread-loader', async () => {
    const { css } = await expectSameApp(project, { rspack, target: 'node' }, { threads: true })
    expect(css).toContain('.own p[data-v-')
  })

  test('vuetify-loader', async () => {
    const { html } = await expectSameApp(project, { rspack, tools: 'vuetify', entry: './src/Material.vue' })
    expect(html).toMatch(/class="v-card[^]*class="v-divider/)
  })

  test('unplugin-vue-components', async () => {
    const { html } = await expectSameApp(project, { rspack, tools: 'unplugin', entry: './src/Automatic.vue' })
    expect(html).toContain('<b>found</b>')
  })

  test('errors of Sass and of the transpiler are on their lines of the file', async () => {
    project.write(
      'src/Faulty.vue',
      '<template><p /></template>\n<script>\nlet a = ;\n</script>\n<style lang="scss">\np { top: $no }\n</style>'
    )
    const { errors } = await build(project, { rspack, entry: './src/Faulty.vue' })
    expect(errors.join()).toMatch(/3 [|│] let a = ;/)
    expect(errors.join()).toMatch(/Faulty\.vue 6:10/)
  })

  test('a lasting cache follows the options, an edit and an imported type', async () => {
    const script = `import type { Size } from './size'\ndefineProps<Size>()`
    const template = '<p>{{ Object.keys($options.props).join() }}  one</p>'
    project.write(
      'src/Cached.vue',
      `<template>${template}</template><script setup lang="ts">${script}</script>`
    )
    const text = async plugin => {
      const { app, errors } = await build(project, { rspack, entry: './src/Cached.vue', cache: true, plugin })
      expect(errors).toEqual([])
      return />(.*)</.exec(app.html)[1]
    }
    expect(await text()).toBe('size  one')
    const condensed = { compilerOptions: { whitespace: 'condense' } }
    expect(await text(condensed)).toBe('size one')
    edit('src/Cached.vue', 'one', 'two')
    expect(await text(condensed)).toBe('size two')
    edit('src/size.ts', 'size: number', 'width?: number')
    expect(await text(condensed)).toBe('width two')
  })
})

test.each([
  ['webpack 4 on Vue 2.6', toolchains.webpack4Vue26, { threads: true }],
  ['webpack 4 on Vue 2.7', toolchains.webpack4Vue27, { mode: 'production', vueLoader: {} }],
  ['webpack 5 on Vue 2.6', toolchains.webpack5Vue26, { tools: 'none' }],
  ['Rspack 2 on Vue 2.6', toolchains.rspack2Vue26, { rspack: true }]
])('%s', async (_, project, settings) => {
  await prepare(project)
  await expectSameApp(project, { target: 'node', ...settings })
})

test('render code that no loader sees is lowered for webpack 4, on Vue 2.6', async () => {
  const project = toolchains.webpack4Vue26
  await prepare(project)
  const { app } = await build(project, { target: 'node', tools: 'none', entry: './src/Nullish.vue' })
  expect(app.html).toMatch(/ADA\s+nowhere\s+Ada/)
})

test('vue-loader 14 is refused', async () => {
  const project = toolchains.vueLoader14
  await prepare(project)
  project.write('build.js', project.read('build.js').replace(/^.*VueLoaderPlugin.*$/m, ''))
  await expect(build(project, { target: 'node', vueLoader: {} })).rejects.toThrow(
    /not of vue-loader 14[^]*VueTemplatePlugin/
  )
})
