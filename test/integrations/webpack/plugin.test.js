'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { parse } = require('acorn')
const { VueTemplatePlugin } = require('../../../lib/integrations/webpack')
const { build, project, render } = require('./support/build')
const { traced } = require('./support/origins')
const { programsOf } = require('./support/programs')

jest.setTimeout(60_000)

const EVERYTHING = ['./Nullish.vue', './ScriptSetup.vue', './Features.vue']

const buildOne = (source, settings) =>
  build(project({ 'One.vue': source }), { entry: './One.vue', ...settings })

describe('beside the stock build', () => {
  const mark = { postTransformNode: element => void (element.tag === 'h1' && (element.tag = 'h2')) }
  const directives = { shout: (element, { value }) => void (element.key = value) }

  test.each([
    ['the defaults', {}],
    ['production', { mode: 'production', vueLoader: { productionMode: true } }],
    ['the node target', { target: 'node' }],
    ['optimizeSSR: false', { target: 'node', vueLoader: { optimizeSSR: false } }],
    ['inline match resources', { vueLoader: { experimentalInlineMatchResource: true } }],
    [
      'options, modules and directives',
      {
        vueLoader: {
          compilerOptions: { whitespace: 'condense', modules: [mark], directives },
          transformAssetUrls: { 'x-icon': 'file' }
        }
      }
    ]
  ])('the programs are the same with %s', async (_, settings) => {
    const folder = project({ 'Custom.vue': '<template><x-icon v-shout="1" file="./dot.svg" /></template>' })
    const entry = ['./Custom.vue', ...EVERYTHING]
    const stock = await build(folder, { ...settings, entry, plugin: false })
    const ours = await build(folder, { ...settings, entry })
    expect([...stock.errors, ...ours.errors]).toEqual([])
    const withoutLoaders = text => text.replace(/!.*!/, '!')
    expect(ours.warnings.map(withoutLoaders)).toEqual(stock.warnings.map(withoutLoaders))
    expect(Object.values(ours.templates).map(({ isNative }) => isNative)).toEqual(Array(10).fill(true))
    expect(programsOf(ours.templates)).toEqual(programsOf(stock.templates))
  })

  test('the bundle renders', async () => {
    const { load } = await build(project(), { entry: './Features.vue', target: 'node' })
    const html = await render(load().default)
    expect(html).toMatch(/<h1 class="scoped" data-v-\w+>Features<\/h1> <img src="\/\w+\.svg"/)
    expect(html).toMatch(/functional[^]*external template[^]*pug 2[^]*<!-- kept -->[^]*nameless! 2,4/)
  })

  test("the user's own compiler writes the render code", async () => {
    const reference = require('vue-template-compiler')
    const compile = (template, options) => reference.compile(template.replace('no script', 'theirs'), options)
    const vueLoader = { compiler: { ...reference, compile } }
    const { load } = await build(project(), { entry: './Features.vue', devtool: 'source-map', vueLoader })
    expect(await render(load().default)).toMatch(/src="\/\w+\.svg"[^]*static[^]*>theirs<\/em>/)
  })

  test('appendExtension still finds the component', async () => {
    const settings = {
      entry: './WithoutScript.vue',
      devtool: 'source-map',
      vueLoader: { appendExtension: true }
    }
    const { templates } = await build(project(), settings)
    expect(traced(templates['WithoutScript.vue'], "_c('em'")).toMatchObject({
      line: 2,
      text: '<em>no script</em>'
    })
  })
})

test('appendExtension still finds an external template', async () => {
  const settings = {
    entry: './ExternalTemplate.vue',
    devtool: 'source-map',
    vueLoader: { appendExtension: true }
  }
  const { errors, templates } = await build(project(), settings)
  expect(errors).toEqual([])
  expect(traced(templates['external.html'], '_vm.where').source).toMatch(/external\.html$/)
})

describe.each([
  ['{"compilerOptions":{"delimiters":["[[","]]"]}}', '<p>[[ 1 + 1 ]]</p>', '>2</p>'],
  ['{compilerOptions:{delimiters:["[[","]]"]}}', '<p>[[ 1 + 1 ]]</p>', '>2</p>'],
  ['productionMode=true', '<p>{{ $options.render._withStripped }}{{ $options.__file }}</p>', '></p>']
])("vue-loader's options as the string %s", (vueLoader, template, html) => {
  test.each([false, true])('are heeded (corrections: %s)', async corrections => {
    const { load } = await buildOne(`<template>${template}</template>`, {
      vueLoader,
      plugin: { corrections }
    })
    expect(await render(load().default)).toContain(html)
  })
})

describe('source maps', () => {
  const LOW_TEMPLATE = [
    '<script>',
    'export default {}',
    '</script>',
    '<template>',
    '    <div>',
    '      <p',
    '        :title="first?.a ?? second"',
    '        @click="event => third(`${event}`)">{{ fourth }}</p>',
    '    </div>',
    '</template>'
  ]

  test.each([
    ['in development', '\n', {}],
    ['in production', '\n', { vueLoader: { productionMode: true } }],
    ['with CRLF', '\r\n', {}],
    ['after lowering', '\n', { plugin: { es5: true } }],
    ['after lowering in production', '\n', { plugin: { es5: true }, vueLoader: { productionMode: true } }]
  ])('lead to the line and column of the .vue file %s', async (_, lineEnd, settings) => {
    const { templates } = await buildOne(LOW_TEMPLATE.join(lineEnd), { devtool: 'source-map', ...settings })
    const from = needle => traced(templates['One.vue'], needle)
    expect(from("_c('div'")).toEqual({ source: expect.stringMatching(/One\.vue$/), line: 5, text: '<div>' })
    expect(from('_vm.second')).toMatchObject({ line: 7, text: 'second"' })
    expect(from('_vm.third')).toMatchObject({ line: 8, text: expect.stringMatching(/^third/) })
    expect(from('_vm.fourth')).toMatchObject({ line: 8, text: 'fourth }}</p>' })
  })

  test('lead to an external template, and to Pug', async () => {
    const { templates } = await build(project(), { entry: './Features.vue', devtool: 'source-map' })
    expect(traced(templates['external.html'], '_vm.where').source).toMatch(/external\.html$/)
    expect(traced(templates['PugList.vue'], "_c('li'")).toMatchObject({
      source: expect.stringMatching(/PugList\.vue$/),
      text: expect.stringMatching(/^li\(v-for/)
    })
  })
})

describe('errors and tips', () => {
  const FAULTY = [
    '<style></style>',
    '',
    '<template>',
    '  <div>',
    '    <p :title="a b" />',
    '    <x-y v-for="a in b" />',
    '  </div>',
    '</template>'
  ]

  test.each(['\n', '\r\n'])('have a file, line, column and frame (%j)', async lineEnd => {
    const { errors, warnings } = await buildOne('\ufeff' + FAULTY.join(lineEnd))
    expect(errors).toEqual([expect.stringContaining('One.vue:5:8: invalid expression')])
    expect(errors[0]).toContain('  5 |     <p :title="a b" />\n    |        ^^^^^^^^^^^^\n')
    expect(errors[0]).not.toContain('    at ')
    expect(warnings).toEqual([expect.stringMatching(/One\.vue:6:10: .*should have explicit keys/)])
  })

  test.each(['', '\n'])('stay short when there are many (between them: %j)', async gap => {
    const { warnings } = await buildOne(
      `<template><p>${`<c v-for="a in b"/>${gap}`.repeat(1000)}</p></template>`
    )
    expect(warnings).toHaveLength(1000)
    expect(warnings.filter(text => text.length > 700 || !/ \^{14}\n/.test(text))).toEqual([])
  })

  test("keep a template's text from acting on the terminal", async () => {
    const { errors } = await buildOne('<template><p :a="\x1b[2J\u202e" /></template>')
    expect(errors).toEqual([expect.stringContaining(':a="\ufffd[2J\ufffd"')])
    expect(errors[0]).not.toMatch(/[^\n\P{Cc}]|\u202e/u)
  })

  test('count the columns of a template on the line of its tag', async () => {
    const { errors } = await buildOne('<template><p :a="b c" /></template>')
    expect(errors).toEqual([expect.stringContaining('One.vue:1:14: ')])
  })

  test('point at the template when they have no range', async () => {
    const vueLoader = { compilerOptions: { outputSourceRange: false } }
    const { errors } = await buildOne('\n<template>\n  <p><b v-for="?" /></p>\n</template>', { vueLoader })
    expect(errors).toEqual([expect.stringContaining('One.vue:3:3: Invalid v-for expression')])
  })
})

describe('es5', () => {
  test('lowers render code, which renders as before', async () => {
    const folder = project({
      'main.js':
        "export { default as a } from './Nullish.vue'\nexport { default as b } from './ModernSyntax.vue'"
    })
    const html = async ({ load }) => (await render(load().a)) + (await render(load().b))
    const modern = await html(await build(folder, { entry: './main.js' }))
    const lowered = await build(folder, { entry: './main.js', plugin: { es5: true }, target: ['web', 'es5'] })
    expect(await html(lowered)).toBe(modern)
    expect(modern).toMatch(/ADA\s+nowhere\s+Ada/)
    expect(() =>
      parse(fs.readFileSync(path.join(folder, 'dist/main.js'), 'utf8'), { ecmaVersion: 5 })
    ).not.toThrow()
  })

  test('keeps a line separator in text, and the map after it', async () => {
    const source = '<template><p :id="`a\u2029`">\u2028{{ $attrs.b }}</p></template>'
    const { errors, templates, load } = await buildOne(source, {
      plugin: { es5: true },
      devtool: 'source-map'
    })
    expect(errors).toEqual([])
    expect(await render(load().default)).toBe('<p id="a\u2029" data-server-rendered="true">\u2028</p>')
    expect(traced(templates['One.vue'], '_vm.$attrs').text).toMatch(/^\$attrs\.b/)
  })

  test('says what it cannot lower', async () => {
    const { errors } = await buildOne('<template><p @click="a ||= 1" /></template>', {
      plugin: { es5: true }
    })
    expect(errors).toEqual([expect.stringMatching(/cannot be lowered to ES5[^]*\|\|=[^]*es5: false/)])
  })
})

describe('corrections', () => {
  test('reach the template', async () => {
    const source = '<template><p>{{ "}}" }}</p></template>'
    expect((await buildOne(source, { plugin: { corrections: false } })).errors).not.toEqual([])
    const { load } = await buildOne(source, { plugin: { corrections: true } })
    expect(await render(load().default)).toContain('>}}</p>')
  })

  test.each([false, true])('reach the splitting of blocks (inline match resources: %s)', async isInline => {
    const source = `<TEMPLATE><p>{{ a }}</p></TEMPLATE><Script>export default { data: () => ({ a: ${isInline} }) }</Script><docs>no code!</docs>`
    const vueLoader = { experimentalInlineMatchResource: isInline }
    const { errors, load } = await buildOne(source, { plugin: { corrections: true }, vueLoader })
    expect(errors).toEqual([])
    expect(await render(load().default)).toContain(`>${isInline}</p>`)
  })
})

test('the filesystem cache follows the plugin and its options', async () => {
  const folder = project({ 'One.vue': '<template><p title="&copy;">{{ a }}</p></template>' })
  const cache = () => ({ type: 'filesystem', cacheDirectory: path.join(folder, 'cache') })
  const next = async plugin =>
    (await build(folder, { entry: './One.vue', plugin, cache: cache() })).templates['One.vue']
  const stock = await next(false)
  expect(await next({})).toMatchObject({ wasBuilt: true, code: expect.stringContaining('&copy;') })
  expect(await next({})).toMatchObject({ wasBuilt: false, isNative: true })
  expect(await next({ corrections: true })).toMatchObject({
    wasBuilt: true,
    code: expect.stringContaining('©')
  })
  expect((await next(false)).code).toBe(stock.code)
})

describe('a build in which it does nothing', () => {
  test.each([
    ['no module in this build goes through vue-loader', { entry: './main.js' }],
    ['no component in this build has a <template> block', { entry: './Bare.vue' }],
    ['VueLoaderPlugin is missing', { entry: './WithoutScript.vue', plugins: [new VueTemplatePlugin()] }]
  ])('is told that %s', async (cause, settings) => {
    const folder = project({ 'main.js': '', 'Bare.vue': '<script>export default {}</script>' })
    const { warnings } = await build(folder, settings)
    expect(warnings.filter(text => text.startsWith('VueTemplatePlugin'))).toEqual([
      expect.stringContaining(cause)
    ])
  })
})

test('a wrong option is refused', () => {
  expect(() => new VueTemplatePlugin({ correction: true })).toThrow(/unknown property 'correction'/)
  expect(() => new VueTemplatePlugin({ es5: 'yes' })).toThrow(/options\.es5 should be a boolean/)
})
