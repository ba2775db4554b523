'use strict'
// Set-ups that the stock tools take, under both bundlers.

const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { rspack } = require('@rspack/core')
const { VueLoaderPlugin } = require('vue-loader')
const webpack = require('webpack')
const { VueComponentPlugin } = require('../../../../webpack')
const { build, edit, project } = require('./support/build')

const APP = `<template><p>{{ word }}</p></template>
<script>export default { data: () => ({ word: 'MARK' }) }</script>
<style scoped>p { content: 'MARK' }</style>`
const STYLE_LOADER = require.resolve('./support/style-loader')
const mark = (to = 'x') => edit({ from: 'MARK', to })
const passingOn = name => `module.exports = require(${JSON.stringify(require.resolve(name))})`

describe.each([
  ['webpack', webpack],
  ['Rspack', rspack]
])('%s', (_, bundler) => {
  const buildApp = (settings, files) =>
    build(bundler, project({ 'App.vue': APP, ...files }), { entry: './App.vue', ...settings })

  async function pageOf(settings, files) {
    const result = await buildApp(settings, files)
    expect(result.errors).toEqual([])
    const { html, css } = await result.observe()
    return `${/>(.*)<\/p>/.exec(html)[1]} ${css.replace(/-\w{8}|\s/g, '')}`
  }

  const cssThrough = loader => ({ module: { rules: [{ test: /\.css$/, use: [STYLE_LOADER, loader] }] } })

  test.each([
    ['an alias', 'css', {}],
    ['a file that passes it on', './styles.js', { 'styles.js': passingOn('css-loader') }],
    [
      'a fork in any folder',
      './_any@1/index.js',
      {
        '_any@1/package.json': '{ "name": "@maker/css-loader" }',
        '_any@1/index.js': `module.exports = function (...all) { return require('css-loader').apply(this, all) }`
      }
    ]
  ])('css-loader is known as %s', async (_, loader, files) => {
    const resolveLoader = { alias: { css: require.resolve('css-loader') } }
    expect(await pageOf({ ...cssThrough(loader), resolveLoader }, files)).toBe(
      "MARK p[data-v]{content:'MARK'}"
    )
  })

  test('a scoped style that nothing can scope is an error, unless it is thrown away', async () => {
    const files = {
      'css-loader/index.js': 'module.exports = text => `module.exports = ${JSON.stringify(text)}`',
      'null/package.json': '{ "name": "null-loader" }',
      'null/index.js': "module.exports = () => ''"
    }
    const errorsWith = async loader =>
      (await buildApp({ module: { rules: [{ test: /\.css$/, loader }] } }, files)).errors
    expect(await errorsWith('./css-loader/index.js')).toEqual([
      expect.stringMatching(/App\.vue cannot be scoped/)
    ])
    expect(await errorsWith('./null/index.js')).toEqual([])
  })

  test("a project's loader may lie in a folder named vue-loader", async () => {
    const files = { 'vue-loader/index.js': "module.exports = text => text.replace('MARK', 'x')" }
    expect(await pageOf({ rules: [{ test: /\.js$/, loader: './vue-loader/index.js' }] }, files)).toMatch(
      /^x /
    )
  })

  test('a stylesheet that a script and a style both import is one module', async () => {
    const files = {
      'App.vue': '<template><p/></template><style>@import "./base.css";</style>',
      'main.js': "import './base.css'\nexport { default } from './App.vue'",
      'base.css': 'b { top: 0 }'
    }
    const { errors, read } = await buildApp(
      { entry: './main.js', ...cssThrough({ loader: 'css-loader', options: {} }) },
      files
    )
    expect([errors, read('main.js').match(/b \{ top: 0 \}/g).length]).toEqual([[], 1])
  })

  test("the project's rules stay in their list", async () => {
    const rule = { test: /\.icon$/, loader: 'icon-loader' }
    let found
    const reader = compiler =>
      compiler.hooks.thisCompilation.tap('test', () => (found = compiler.options.module.rules))
    await buildApp({ rules: [rule], plugins: [new VueComponentPlugin(), reader] })
    expect(found).toContainEqual(expect.objectContaining(rule))
  })

  test('a request that starts with "!" keeps the loaders with `enforce`', async () => {
    const files = {
      'main.js': "export { default } from '!./word.js!./App.vue'",
      'word.js': 'module.exports = text => `export default ${/word: (\\S+)/.exec(text)[1]}`'
    }
    const rules = [{ test: /\.vue$/, enforce: 'pre', use: mark() }]
    expect((await buildApp({ entry: './main.js', rules }, files)).load().default).toBe('x')
  })

  test('a rule may take a component from the one for components, by an attribute of its import', async () => {
    const files = {
      'main.js': "export { default } from './App.vue' with { as: 'text' }",
      'text.js': 'module.exports = text => `export default ${JSON.stringify(text)}`'
    }
    const rules = [
      {
        oneOf: [
          { with: { as: 'text' }, loader: './text.js' },
          { test: /\.vue$/, loader: 'vue-loader' }
        ]
      }
    ]
    expect((await buildApp({ entry: './main.js', rules }, files)).load().default).toBe(APP)
  })

  test('two rules may name vue-loader', async () => {
    const rules = [1, 2].map(() => ({ test: /\.vue$/, loader: 'vue-loader' }))
    expect(await pageOf({ rules })).toBe("MARK p[data-v]{content:'MARK'}")
  })

  test('a rule that throws fails its module, with the cause', async () => {
    const use = ({ resourceQuery }) => (resourceQuery?.includes('type=style') ? JSON.parse('{') : [])
    const { errors } = await buildApp({ rules: [{ test: /\.css$/, use }] })
    expect(errors).toEqual([expect.stringContaining('SyntaxError')])
  })

  test('a script gets the type, the layer and the `resolve` of its language', async () => {
    const files = {
      'App.vue': APP.replace('export', "import word from 'word'\nexport").replace(
        "word: 'MARK'",
        'word: word + typeof exports'
      ),
      'word.js': "export default 'x'"
    }
    const rule = {
      test: /\.js$/,
      type: 'javascript/esm',
      layer: 'scripts',
      resolve: { alias: { word: './word.js' } }
    }
    const result = await buildApp({ rules: [rule] }, files)
    expect([result.errors, result.blocksOf('App.vue')]).toEqual([[], ['script', 'style', 'template']])
    expect(result.read('main.js')).toMatch(
      /\(scripts\)\/\.\/App\.vue\?vue&type=script|\(scripts\).*type=script/
    )
  })

  test('a component that has failed is not kept by a cache', async () => {
    const seen = []
    const spy = `module.exports = function (text) { this.query.seen.push(this.getDependencies()); return text }`
    const files = {
      'App.vue': '<template><p>{{ a b }}</p></template>',
      'cache/package.json': '{ "name": "cache-loader" }',
      'cache/index.js': spy
    }
    const rules = [{ test: /\.js$/, loader: './cache/index.js', options: { seen } }]
    expect((await buildApp({ rules }, files)).errors).toEqual([expect.stringContaining('invalid expression')])
    expect(seen.flat().filter(file => !require('node:fs').existsSync(file))).toHaveLength(1)
  })
})

describe('under webpack a script gets a rule if it does with vue-loader', () => {
  test.each([
    ['by a glob', folder => ({ test: { glob: '**/*.js' }, include: folder }), true],
    ['by a file URL', folder => ({ test: /\.js$/, include: pathToFileURL(folder).href }), true],
    ['that excludes components', () => ({ test: /\.js$/, exclude: /\.vue$/ }), false],
    ['that includes only its language', () => ({ include: /\.js$/, exclude: /node_modules/ }), false],
    ['for what components import', () => ({ test: /\.js$/, issuer: /\.vue$/ }), false],
    ['for all but URLs', () => ({ test: /\.js$/, dependency: { not: 'url' } }), true],
    ['by a field of package.json', () => ({ test: /\.js$/, descriptionData: { name: 'app' } }), false]
  ])('%s', async (_, ruleIn, applies) => {
    const folder = project({ 'App.vue': APP, 'package.json': '{ "name": "app" }' })
    const appliesWith = async Plugin => {
      const rules = [
        { test: /\.vue$/, loader: 'vue-loader' },
        { ...ruleIn(folder + path.sep), use: mark() }
      ]
      const result = await build(webpack, folder, { entry: './App.vue', rules, plugins: [new Plugin()] })
      return result.load().default.data().word === 'x'
    }
    expect([await appliesWith(VueLoaderPlugin), await appliesWith(VueComponentPlugin)]).toEqual([
      applies,
      applies
    ])
  })
})

test('under webpack, two rules with one ident keep their options', async () => {
  const rules = ['js', 'other'].map(to => ({
    test: new RegExp(`\\.${to}$`),
    use: { ...mark(to), ident: 'same' }
  }))
  const result = await build(webpack, project({ 'App.vue': APP }), { entry: './App.vue', rules })
  expect(result.load().default.data().word).toBe('js')
})
