'use strict'

const { parse } = require('acorn')
const { traced } = require('../../integrations/webpack/support/origins')
const { programsOf } = require('../../integrations/webpack/support/programs')
const toolchains = require('./support/toolchains')
const { build, prepare } = require('./support/webpack')

const FEATURE_TEMPLATES = 7
const ES5_TARGET = { target: ['web', 'es5'] }

const nativeCount = ({ templates }) => Object.values(templates).filter(({ isNative }) => isNative).length

function expectEs5({ templates }) {
  for (const { code } of Object.values(templates)) {
    expect(() => parse(code.replace(/export \{.*/, ''), { ecmaVersion: 5 })).not.toThrow()
  }
}

describe.each([
  { webpack: 5, vue: '2.7', project: toolchains.webpack5Vue27 },
  { webpack: 5, vue: '2.6', project: toolchains.webpack5Vue26 },
  { webpack: 4, vue: '2.7', project: toolchains.webpack4Vue27 },
  { webpack: 4, vue: '2.6', project: toolchains.webpack4Vue26 }
])('webpack $webpack with Vue $vue', ({ webpack, vue, project }) => {
  beforeAll(() => prepare(project))

  async function compareWithStock(settings, env) {
    const stock = await build(project, { ...settings, plugin: false }, env)
    const ours = await build(project, settings, env)
    expect([...stock.errors, ...ours.errors]).toEqual([])
    expect(ours.warnings).toEqual(stock.warnings)
    expect(nativeCount(ours)).toBe(Object.keys(stock.templates).length)
    expect(ours.html).toBe(stock.html)
    // Vue 2.6's tools write another preamble, so there the rendered page is all that can be compared.
    if (vue === '2.7') expect(programsOf(ours.templates)).toEqual(programsOf(stock.templates))
    return ours
  }

  test.each(
    [
      ['in development', {}],
      ['in production', { config: { mode: 'production' } }, { NODE_ENV: 'production' }],
      ['for the node target', { config: { target: 'node' } }],
      ['under thread-loader', { threads: true, vueLoader: { compilerOptions: { whitespace: 'condense' } } }]
    ].map(([name, settings, env]) => ({ name, settings, env }))
  )('builds what the stock loader builds $name', async ({ settings, env }) => {
    const ours = await compareWithStock(settings, env)
    expect(nativeCount(ours)).toBe(FEATURE_TEMPLATES)
    expect(ours.html).toMatch(/data-v-\w+[^]*\.svg[^]*static[^]*external template[^]*pug 2[^]*nameless/)
  })

  test.each([false, true])('maps render code and errors to the .vue file (threads: %s)', async threads => {
    project.write('src/Faulty.vue', '<style></style>\n<template>\n  <p :a="b c" />\n</template>')
    const entry = ['./src/Faulty.vue', './src/Features.vue']
    const { templates, errors } = await build(project, { entry, threads, config: { devtool: 'source-map' } })
    expect(traced(templates['Features.vue'], '_vm.title')).toMatchObject({ line: 3, text: 'title }}</h1>' })
    expect(traced(templates['ModernSyntax.vue'], '_vm.extra')).toMatchObject({
      line: 3,
      source: expect.stringMatching(/ModernSyntax\.vue$/)
    })
    expect(errors).toEqual([expect.stringContaining('Faulty.vue:3:6: invalid expression')])
  })

  test('applies corrections under thread-loader', async () => {
    project.write('src/Corrected.vue', '<TEMPLATE><p>{{ "}}" }}</p></TEMPLATE>')
    const { html } = await build(project, {
      entry: './src/Corrected.vue',
      threads: true,
      plugin: { corrections: true }
    })
    expect(html).toContain('>}}</p>')
  })

  test('keeps a warm cache right as the plugin is added, changed, upgraded and removed', async () => {
    // The cache distrusts a file that is as new as the build.
    project.write('src/Cached.vue', '<template><p title="&copy;">cached</p></template>')
    await new Promise(resolve => setTimeout(resolve, 2000))
    const next = async plugin =>
      (await build(project, { entry: './src/Cached.vue', cache: true, plugin })).templates['Cached.vue'].code
    const stock = await next(false)
    const ours = await next({})
    expect(ours).not.toBe(stock)
    expect(await next({ corrections: true })).toContain('©')

    const edit = (file, from, to) => project.write(file, project.read(file).replace(from, to))
    const home = 'node_modules/vue-template-compiler-native'
    edit(
      `${home}/lib/integrations/webpack/shared/render-code.js`,
      'staticRenderFns }',
      'staticRenderFns } // upgraded'
    )
    edit(`${home}/package.json`, /"version": "\d+/, '"version": "99')
    expect(await next({})).toBe(`${ours} // upgraded`)
    expect(await next(false)).toBe(stock)
    await prepare(project)
  })

  test('has the stand-alone loader', async () => {
    project.write('src/about.page.html', '<p>{{ 6 * 7 }}</p>')
    expect((await build(project, { entry: './src/about.page.html', plugin: false })).html).toContain(
      '>42</p>'
    )
  })

  if (vue === '2.7') {
    test('builds <script setup>', async () => {
      expect((await compareWithStock({ entry: './src/ScriptSetup.vue' })).html).toMatch(/setup 3.*no script/)
    })

    test("hands render code to the project's Babel", async () => {
      // With vue-loader 15.10.0 the Babel rule's thread-loader takes our loader into its worker too.
      const settings = {
        entry: './src/Nullish.vue',
        babel: true,
        threads: true,
        config: { devtool: 'source-map' }
      }
      const { templates, html } = await build(project, settings)
      expect(traced(templates['Nullish.vue'], 'nowhere')).toMatchObject({ line: 4 })
      expect(templates['Nullish.vue'].code).not.toMatch(/\?\.|=>/)
      expect(html).toMatch(/ADA\s+nowhere\s+Ada/)
    })
  } else {
    test('gives ES5 to a project that needs it, with ?. and ?? too', async () => {
      const settings = {
        entry: ['./src/Features.vue', './src/Nullish.vue'],
        config: webpack === 5 ? ES5_TARGET : {}
      }
      expect((await build(project, { ...settings, plugin: false })).errors).not.toEqual([])
      const ours = await build(project, settings)
      expect(ours.html).toMatch(/ADA\s+nowhere\s+Ada/)
      expectEs5(ours)
    })
  }

  if (vue === '2.6' && webpack === 5) {
    test('leaves modern syntax to a modern target', async () => {
      const { templates, html } = await build(project, { entry: './src/Nullish.vue' })
      expect(templates['Nullish.vue'].code).toContain('?.')
      expect(html).toMatch(/ADA\s+nowhere\s+Ada/)
    })
  }

  if (project === toolchains.webpack5Vue27) {
    test('lets vuetify-loader find components and directives', async () => {
      project.write('src/Material.vue', '<template><v-card><p v-ripple><v-spacer /></p></v-card></template>')
      const { templates, html } = await compareWithStock({ entry: './src/Material.vue', vuetify: true })
      expect(templates['Material.vue'].code).toMatch(/import \{ VCard \}[^]*import Ripple/)
      expect(html).toContain('class="v-card')
    })
  }
})

test('vue-loader 14 is named as unsupported', async () => {
  await prepare(toolchains.vueLoader14)
  const { errors } = await build(toolchains.vueLoader14, { entry: './src/WithoutScript.vue' })
  expect(errors).toEqual([
    expect.stringContaining('needs vue-loader 15, but this build uses vue-loader 14.2.4')
  ])
})
