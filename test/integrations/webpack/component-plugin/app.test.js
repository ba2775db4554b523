'use strict'
// The app is the one that vue-loader builds.

const { rspack } = require('@rspack/core')
const { VueLoaderPlugin } = require('vue-loader')
const webpack = require('webpack')
const { VueComponentPlugin } = require('../../../../webpack')
const { build, project } = require('./support/build')

jest.setTimeout(60_000)

const vueRule = options => ({
  test: /\.vue$/,
  loader: 'vue-loader',
  options: { prettify: false, ...options }
})
const folder = project()

async function appOf(bundler, settings) {
  const result = await build(bundler, folder, settings)
  expect(result.errors).toEqual([])
  return { ...result, app: await result.observe() }
}

const stockOf = (bundler, options, config) =>
  appOf(bundler, { rules: [vueRule(options)], plugins: [new VueLoaderPlugin()], ...config })

test.each([
  ['webpack', 'development', 'web', webpack],
  ['Rspack', 'production', 'web', rspack],
  ['Rspack', 'development', 'node', rspack]
])('%s builds the same app in %s, for %s', async (_, mode, target, bundler) => {
  const stock = await stockOf(bundler, {}, { mode, target })
  const stockSize = stock.read('main.js').length
  const ours = await appOf(bundler, { mode, target })
  expect(ours.warnings).toEqual([])
  expect(ours.app).toEqual(stock.app)
  expect(ours.app.css).toMatch(/\.own p\[data-v-\w+\]/)
  expect(ours.app.html).toMatch(/1: First[^]*2: Second/)
  expect(ours.read('main.js').length).toBeLessThan(stockSize)
  expect(['Named.vue', 'Features.vue', 'PugList.vue'].map(ours.blocksOf)).toEqual([
    [],
    ['style'],
    ['template']
  ])
})

describe('where vue-loader is set up', () => {
  const options = {
    compilerOptions: { whitespace: 'condense', comments: true },
    transformAssetUrls: { img: 'src' },
    exposeFilename: true,
    productionMode: true,
    experimentalInlineMatchResource: true,
    longForgotten: true
  }
  let stock
  beforeAll(async () => (stock = await stockOf(rspack, options)))

  test.each([
    ['after its plugin', () => [new VueLoaderPlugin(), new VueComponentPlugin()]],
    ['before its plugin', () => [new VueComponentPlugin(), new VueLoaderPlugin()]],
    ['without its plugin', () => [new VueComponentPlugin()]]
  ])('the plugin takes its place and its options, %s', async (_, plugins) => {
    const ours = await appOf(rspack, { rules: [vueRule(options)], plugins: plugins() })
    expect(ours.app).toEqual(stock.app)
    expect(ours.app.component.__file).toBe('Showcase.vue')
    expect(ours.read('main.js')).not.toContain('vue-loader')
  })

  test("the plugin's own options go first", async () => {
    const plugins = [
      new VueComponentPlugin({ exposeFilename: false, compilerOptions: { whitespace: 'preserve' } })
    ]
    const { app } = await appOf(rspack, { rules: [vueRule(options)], plugins })
    expect(app.component.__file).toBeUndefined()
    expect(app.html).toContain('</div> <p ')
  })
})

test.each([
  ['webpack', webpack],
  ['Rspack', rspack]
])("a server's components are found in the manifest of %s, whatever its loaders", async (_, bundler) => {
  const ClientPlugin = require('vue-server-renderer/client-plugin')
  const lazy = project({ 'lazy.js': "export default () => import('./Named.vue')" })
  const rules = [{ test: /\.js$/, loader: require.resolve('./support/edit-loader') }]
  const plugins = [new VueComponentPlugin(), new ClientPlugin()]
  const client = await build(bundler, lazy, { entry: './lazy.js', mode: 'production', rules, plugins })
  const clientManifest = JSON.parse(client.read('vue-ssr-client-manifest.json'))
  const server = await build(rspack, lazy, { entry: './Named.vue', mode: 'production', target: 'node' })

  const Vue = require('vue')
  const context = {}
  const renderer = require('vue-server-renderer').createRenderer({ clientManifest })
  context._registeredComponents = new Set()
  await renderer.renderToString(new Vue({ render: h => h(server.load().default) }), context)
  expect(clientManifest.async).toHaveLength(1)
  expect(context.renderResourceHints()).toContain(`<link rel="preload" href="/${clientManifest.async[0]}"`)
})
