'use strict'
// Faults of vue-loader that the plugins mend, and their tips.

const path = require('node:path')
const { rspack } = require('@rspack/core')
const webpack = require('webpack')
const { VueComponentPlugin } = require('../../../webpack')
const { build: buildComponents } = require('./component-plugin/support/build')
const { build: buildTemplates, project, render } = require('./support/build')

jest.setTimeout(60_000)

const AS_MODULE = 'module.exports = text => `export default ${JSON.stringify(text)}`'
const PLAIN = '<template lang="html"><p title="a">hi</p></template>'
const inner = html => html.replace(' data-server-rendered="true"', '')
const STYLED = color => `<template><p/></template>\n<style scoped>p { color: ${color} }</style>`
const BOTH = (a, b) => `export { default as a } from '${a}'\nexport { default as b } from '${b}'`

describe.each([
  ['webpack', webpack],
  ['Rspack', rspack]
])('%s', (_, bundler) => {
  const withComponents = (folder, { plugin, ...settings }) =>
    buildComponents(bundler, folder, { plugins: [new VueComponentPlugin(plugin)], ...settings })
  const withTemplates = (folder, settings) => buildTemplates(folder, { bundler, ...settings })

  describe.each([
    ['VueComponentPlugin', withComponents],
    ['VueTemplatePlugin', withTemplates]
  ])('%s', (_, build) => {
    const underHtmlRule = (source, settings, loader = AS_MODULE) =>
      build(project({ 'One.vue': source, 'one.html': '<p title="a">hi</p>', 'html.js': loader }), {
        entry: './One.vue',
        rules: [{ test: /\.html$/, loader: './html.js' }],
        ...settings
      })

    test.each([
      [PLAIN, AS_MODULE, 'One.vue:1:1'],
      [PLAIN, AS_MODULE.replace('export default', 'module.exports ='), 'One.vue:1:1'],
      ['<template src="./one.html"></template>', AS_MODULE, 'one.html:1:1']
    ])('%s is not read as the module that a rule makes of it', async (source, loader, place) => {
      const { errors, warnings, load } = await underHtmlRule(source, {}, loader)
      expect([errors, warnings]).toEqual([[], [expect.stringContaining(`${place}: A rule for HTML files`)]])
      expect(inner(await render(load().default))).toBe('<p title="a">hi</p>')
    })

    test('a rule that makes HTML of it is heeded', async () => {
      const { warnings, load } = await underHtmlRule(
        PLAIN,
        {},
        'module.exports = text => text.replace("hi", "ho")'
      )
      expect([warnings, inner(await render(load().default))]).toEqual([[], '<p title="a">ho</p>'])
    })

    test('`corrections: false` reads the module', async () => {
      expect((await underHtmlRule(PLAIN, { plugin: { corrections: false } })).errors).not.toEqual([])
    })

    test.each([
      ['with `corrections: true`', './One.vue', { plugin: { corrections: true } }],
      ['in production', './One.vue', { mode: 'production' }],
      ['for a package', './node_modules/a/One.vue', {}]
    ])('there is no tip %s', async (_, entry, settings) => {
      const rules = [{ test: /\.html$/, loader: './html.js' }]
      const folder = project({ [entry]: PLAIN, 'html.js': AS_MODULE })
      expect(await build(folder, { entry, rules, ...settings })).toMatchObject({ errors: [], warnings: [] })
    })

    test('a template that two components name has each tip once', async () => {
      const user = '<template src="./list.html"></template>'
      const files = { 'A.vue': user, 'B.vue': user, 'list.html': '<p><item v-for="a in b"/></p>' }
      const { warnings } = await build(project(files), { entry: ['./A.vue', './B.vue'] })
      expect(warnings).toEqual([expect.stringContaining('explicit keys')])
    })

    test('a loader gets the "!" of an attribute', async () => {
      const folder = project({
        'One.vue': '<template><p/></template><docs title="a!b!">text</docs>',
        'docs.js': `module.exports = function () {
          return 'export default made => { made.options.title = "' + new URLSearchParams(this.resourceQuery).get('title') + '" }'
        }`
      })
      const rules = [{ resourceQuery: /blockType=docs/, loader: './docs.js' }]
      const { errors, load } = await build(folder, { entry: './One.vue', rules })
      expect([errors, load().default.title]).toEqual([[], 'a!b!'])
    })
  })

  test("a template's `src` is no asset", async () => {
    const folder = project({ 'One.vue': '<template src="./one.html"></template>', 'one.html': '<p>hi</p>' })
    const rules = [{ test: /\.html$/, type: 'asset/resource', generator: { filename: '[name][ext]' } }]
    const { errors, load } = await withComponents(folder, { entry: './One.vue', rules })
    expect([errors, inner(await render(load().default))]).toEqual([[], '<p>hi</p>'])
  })

  test('two components may name the same script, template and style', async () => {
    const source = `<template src="./one.html"></template><script src="./logic.js"></script>
      <style scoped src="./one.css"></style>`
    const folder = project({
      'A.vue': source,
      'B.vue': source,
      'one.html': '<p>{{ n }}</p>',
      'one.css': 'p { top: 0 }',
      'logic.js': 'export default { data: () => ({ n: 1 }) }',
      'main.js': BOTH('./A.vue', './B.vue')
    })
    const { load, read } = await withComponents(folder, { entry: './main.js', mode: 'production' })
    const { a, b } = load()
    expect(a._scopeId).not.toBe(b._scopeId)
    for (const component of [a, b]) {
      expect(inner(await render(component))).toBe(`<p ${component._scopeId}>1</p>`)
      expect(read('main.js')).toContain(`p[${component._scopeId}]`)
    }
  })

  test('a file above the root keeps its id, unless one nearer to the root has it', async () => {
    const files = {
      'demo/main.js': BOTH('./Card.vue', '../Card.vue'),
      'demo/Card.vue': STYLED('red'),
      'Card.vue': STYLED('blue')
    }
    const idsIn = async (files, settings) => {
      const context = path.join(project(files), 'demo')
      const { load, warnings } = await withComponents(context, { entry: './main.js', ...settings })
      return [load().a._scopeId, load().b._scopeId, ...warnings]
    }
    const [stock, ...rest] = await idsIn(files, { plugin: { corrections: false } })
    expect(rest).toEqual([stock])
    expect(await idsIn(files)).toEqual([
      stock,
      expect.not.stringMatching(stock),
      expect.stringContaining('Card.vue:2:1: vue-loader gives')
    ])
    const alone = { 'demo/main.js': BOTH('../Card.vue', '../Card.vue'), 'Card.vue': STYLED('blue') }
    expect(await idsIn(alone)).toEqual([stock, stock])
  })

  test('a bundle does not depend on its folder, and loaders get an absolute `issuerPath`', async () => {
    const files = {
      'One.vue': '<template><p/></template><words src="./words.txt"></words>',
      'words.txt': '',
      'words.js': `module.exports = function () {
        const isRight = new URLSearchParams(this.resourceQuery).get('issuerPath') === require('path').join(__dirname, 'One.vue')
        return 'export default made => { made.options.isRight = ' + isRight + ' }'
      }`
    }
    const rules = [{ resourceQuery: /blockType=words/, loader: './words.js' }]
    const one = await withComponents(project(files), { entry: './One.vue', rules })
    const two = await withComponents(project(files), { entry: './One.vue', rules })
    expect(one.read('main.js')).toBe(two.read('main.js'))
    expect(one.load().default.isRight).toBe(true)
  })
})

test.each([
  ['no options', 'builtin:lightningcss-loader'],
  [
    'options',
    { loader: 'builtin:lightningcss-loader', options: { targets: 'chrome 80', errorRecovery: true } }
  ]
])("Rspack's Lightning CSS with %s keeps deep selectors and v-bind()", async (_, use) => {
  const source = `<template><p/></template><script>export default {}</script><style scoped>
    .a >>> b { top: 0 } .a /deep/ i { top: 1px } .a ::v-deep u { top: 2px } .a :deep(s) { top: v-bind('x + "px"') }
  </style>`
  const module = { rules: [{ test: /\.css$/, use: ['vue-style-loader', 'css-loader', use] }] }
  const built = await buildComponents(rspack, project({ 'One.vue': source }), { entry: './One.vue', module })
  expect(built.errors).toEqual([])
  const code = built.read('main.js')
  expect(Array.from(code.matchAll(/\.a\[data-v-\w+] +(\w) /g), ([, tag]) => tag)).toEqual([
    'b',
    'i',
    'u',
    's'
  ])
  expect(code).toMatch(/top: var\(--/)
})
