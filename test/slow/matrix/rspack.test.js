'use strict'
// Rspack 2, on both kinds of Vue. test/integrations/webpack has Rspack 1.

const path = require('node:path')
const { Project } = require('../../support/projects/project')
const { traced } = require('../../integrations/webpack/support/origins')
const { build: buildWith, prepare } = require('./support/webpack')

const FEATURE_TEMPLATES = 7

const isNative = ({ templates }) => Object.values(templates).map(template => template.isNative)

describe.each(['rspack2-vue27', 'rspack2-vue26'])('%s', name => {
  const project = new Project(path.join(__dirname, 'fixtures/tools', name), process.env.VTCN_TARBALL)

  beforeAll(async () => {
    await prepare(project)
    const script = project.read('build.js')
    expect(script).toContain("require('webpack')")
    project.write('build.js', script.replace("require('webpack')", "require('@rspack/core').rspack"))
  })

  function build({ config, ...settings }) {
    const output = { path: project.path('dist'), publicPath: '/', library: { type: 'commonjs2' } }
    return buildWith(project, { ...settings, config: { output, ...config } })
  }

  describe.each([false, true])(
    'with experimentalInlineMatchResource: %s',
    experimentalInlineMatchResource => {
      const vueLoader = { experimentalInlineMatchResource, compilerOptions: { whitespace: 'condense' } }

      test('builds what the stock loader builds, with maps', async () => {
        const settings = { vueLoader, config: { devtool: 'source-map' } }
        const stock = await build({ ...settings, plugin: false })
        const ours = await build(settings)
        expect([...stock.errors, ...ours.errors, ...ours.warnings]).toEqual([])
        expect(isNative(ours)).toEqual(Array(FEATURE_TEMPLATES).fill(true))
        expect(ours.html).toBe(stock.html)
        expect(traced(ours.templates['Features.vue'], '_vm.title')).toMatchObject({
          line: 3,
          text: 'title }}</h1>'
        })
      })

      test('applies corrections', async () => {
        project.write('src/Corrected.vue', '<TEMPLATE><p>{{ "}}" }}</p></TEMPLATE><docs>no code!</docs>')
        const { html } = await build({
          entry: './src/Corrected.vue',
          vueLoader,
          plugin: { corrections: true }
        })
        expect(html).toContain('>}}</p>')
      })
    }
  )

  test('keeps a persistent cache right as the plugin is added, changed and removed', async () => {
    project.write('src/Cached.vue', '<template><p title="&copy;">cached</p></template>')
    const next = plugin =>
      build({ entry: './src/Cached.vue', plugin, config: { cache: { type: 'persistent' } } })
    expect(isNative(await next(false))).toEqual([false])
    expect(isNative(await next({}))).toEqual([true])
    expect(await next({})).toMatchObject({
      warnings: [],
      templates: { 'Cached.vue': { isNative: true, wasBuilt: false } }
    })
    expect((await next({ corrections: true })).html).toContain('©')
    expect(isNative(await next(false))).toEqual([false])
  })
})
