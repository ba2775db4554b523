'use strict'
// The project's rules reach each block, and a block has a module only if one of them needs that.

const fs = require('node:fs')
const path = require('node:path')
const { rspack } = require('@rspack/core')
const { VueComponentPlugin } = require('../../../../webpack')
const { traced } = require('../support/origins')
const { build, edit, project } = require('./support/build')

const APP = `<template>
  <p :title="user?.name">MARK {{ word }}</p>
</template>
<script>
export default { data: () => ({ user: null, word: 'MARK' }) }
</script>
<style scoped>
p { content: 'MARK' }
</style>
`
const swc = (syntax = 'ecmascript') => ({
  loader: 'builtin:swc-loader',
  options: { jsc: { target: 'es5', parser: { syntax } } }
})
const mark = (to, seen) => edit({ from: 'MARK', to, seen })

const buildApp = (source, settings, files) =>
  build(rspack, project({ 'App.vue': source, ...files }), { entry: './App.vue', ...settings })

/** What the template, the script and the style have made of their marks, and the blocks that have a module. */
async function outcomeOf(settings, source = APP, files = {}) {
  const result = await buildApp(source, settings, files)
  expect(result.errors).toEqual([])
  const { html, css } = await result.observe()
  return [/>(.*)<\/p>/.exec(html)[1], /content: '(.*)'/.exec(css)?.[1], ...result.blocksOf('App.vue')].join(
    ' '
  )
}

describe('a rule', () => {
  const use = mark('x')
  const BOTH_APART = 'x x MARK script style template'
  test.each([
    ['for JavaScript', { test: /\.js$/, use }, BOTH_APART],
    ['that excludes the folder', { test: /\.js$/, exclude: /project-/, use }, 'MARK MARK MARK style'],
    ['that sees the added extension', { test: file => file.endsWith('.vue.js'), use }, BOTH_APART],
    ['with and, or and not', { test: { and: [{ or: [/\.js$/] }, { not: [/\.css/] }] }, use }, BOTH_APART],
    ['nested', { oneOf: [false, { test: /\.ts$/ }, { rules: [{ test: /\.vue\.js$/, use }] }] }, BOTH_APART],
    ['hidden by another', { oneOf: [{ test: /\.js$/ }, { test: /\.js$/, use }] }, 'MARK MARK MARK style'],
    ['with a function in use', { test: /\.js$/, use: () => [use] }, BOTH_APART],
    ['by issuer', { test: /\.js$/, issuer: { not: /\.css$/ }, use }, BOTH_APART],
    ['for scripts', { resourceQuery: /type=script/, use }, 'MARK x MARK script style'],
    ['for templates', { resourceQuery: /type=template/, use }, 'x MARK MARK style template'],
    ['for whole files', { test: /\.vue$/, use }, 'x x x style'],
    ['for whole files, enforced', { test: /\.vue$/, enforce: 'pre', use }, 'x x x style']
  ])('%s', async (_, rule, expected) => expect(await outcomeOf({ rules: [rule] })).toBe(expected))

  test('may ask for a block by an attribute', async () => {
    const rules = [{ resourceQuery: /shout=true/, use }]
    const source = APP.replace('<template>', '<template shout>')
    expect(await outcomeOf({ rules }, source)).toBe('x MARK MARK style template')
  })

  test('gives a script its `resolve`', async () => {
    const rules = [{ test: /\.js$/, resolve: { alias: { word: './word.js' } } }]
    const source = APP.replace('export', "import word from 'word'\nexport").replace("word: 'MARK'", 'word')
    expect(await outcomeOf({ rules }, source, { 'word.js': "export default 'x'" })).toBe('MARK x MARK style')
  })
})

describe("a script shares its component's module", () => {
  const withBabel = options =>
    outcomeOf({ rules: [{ test: /\.js$/, loader: './babel-loader/index.js', options }] }, APP, {
      'babel-loader/package.json': '{ "name": "babel-loader" }',
      'babel-loader/index.js': 'module.exports = code => code'
    })
  const plain = { configFile: false, cacheDirectory: true, plugins: ['@babel/plugin-syntax-jsx'] }

  test("under SWC, and under Babel's own plugins", async () => {
    expect(await outcomeOf({ rules: [{ test: /\.js$/, use: swc() }] })).toBe('MARK MARK MARK style')
    expect(await withBabel(plain)).toBe('MARK MARK MARK style')
  })

  test.each([
    ['another plugin', { ...plain, plugins: ['istanbul'] }],
    ['a plugin that has no file', { ...plain, plugins: [() => ({})] }],
    ['options that Babel refuses', { unknown: true }]
  ])('but not under Babel with %s', async (_, options) => {
    expect(await withBabel(options)).toBe('MARK MARK MARK script style template')
  })

  test('but not if its top level has an effect', async () => {
    expect(await outcomeOf({}, APP.replace('export', 'Object()\nexport'))).toBe('MARK MARK MARK script style')
  })
})

test('render code is transpiled with the script', async () => {
  const { read } = await buildApp(APP, { rules: [{ test: /\.js$/, use: swc() }] })
  expect(read('main.js')).toMatch(/_vm\.user\) === null/)
})

test('TypeScript stands apart only if its loaders differ from those of JavaScript', async () => {
  const source = APP.replace('<script>', '<script lang="ts">').replace('null', 'null as any')
  const rulesFor = test => [{ test, use: swc('typescript') }]
  expect(await outcomeOf({ rules: rulesFor(/\.[jt]s$/) }, source)).toBe('MARK MARK MARK style')
  expect(await outcomeOf({ rules: rulesFor(/\.ts$/) }, source)).toBe('MARK MARK MARK script style')
})

test('a style is scoped after its preprocessor, which gets it on its lines', async () => {
  const seen = []
  const preprocessor = edit({ from: 'TAG', to: 'p', seen })
  const rules = [
    { test: /\.pre$/, use: [require.resolve('./support/style-loader'), 'css-loader', preprocessor] }
  ]
  const result = await buildApp(APP.replace('scoped>\np', 'scoped lang="pre">\nTAG'), { rules })
  expect((await result.observe()).css).toMatch(/^p\[data-v-\w+\]/)
  expect(seen[0].source.split('\n')[7]).toMatch(/^TAG/)
  expect(seen[0].query).toMatch(/^\?vue&type=style&index=0&id=\w{8}&scoped=true&lang=pre$/)
})

test("a loader behind vue-loader's gets the module that it knows", async () => {
  const from = 'export default component'
  const use = [edit({ from, to: `component.options.saw = typeof render\n${from}` }), 'vue-loader']
  expect((await buildApp(APP, { rules: [{ test: /\.vue$/, use }] })).load().default.saw).toBe('function')
})

test('a rule that a later plugin puts in front gets render code', async () => {
  const seen = []
  const rule = { resourceQuery: /vue&type=template/, use: mark('x', seen) }
  const plugins = [new VueComponentPlugin(), { apply: ({ options }) => options.module.rules.unshift(rule) }]
  expect(await outcomeOf({ plugins })).toBe('x MARK MARK style template')
  expect(seen[0].source).toMatch(/^var render/)
})

test("the CSS that a template's module brings in comes before that of the script, as under vue-loader", async () => {
  const use = edit({ from: 'var render', to: "import './first.css'\nvar render" })
  const rules = [{ resourceQuery: /type=template/, enforce: 'post', use }]
  const result = await buildApp(APP.replace('export', "import './last.css'\nexport"), { rules })
  expect((await result.observe()).css).toMatch(/^\.first.*\.last.*p\[/)
})

test('a file of another kind is a component if a rule gives it to vue-loader', async () => {
  const rules = [{ test: /\.page$/, use: ['vue-loader', mark('x')] }]
  const result = await buildApp('', { entry: './a.page?own', rules }, { 'a.page': APP })
  expect(await result.observe()).toMatchObject({
    html: expect.stringContaining('x x'),
    css: expect.stringContaining("'x'")
  })
})

test('appendExtension shows loaders the language', async () => {
  const seen = []
  const plugins = [new VueComponentPlugin({ appendExtension: true })]
  await buildApp(APP, { rules: [{ test: /\.vue\.js$/, use: mark('x', seen) }], plugins })
  expect(seen.map(each => path.basename(each.path)).sort()).toEqual(['App.vue.html', 'App.vue.js'])
})

test("the bundler's own CSS takes styles, also under `sideEffects: false`", async () => {
  const files = { 'package.json': '{ "sideEffects": false }' }
  const { read } = await buildApp(APP, { mode: 'production', module: {}, experiments: { css: true } }, files)
  expect(read('main.css')).toMatch(/p\[data-v-\w+\]/)
})

test('they can be CSS modules only where a rule says so', async () => {
  const source = '<template><p :class="$style.a" /></template><style module>.a { top: 0 }</style>'
  const buildWith = rules => buildApp(source, { module: { rules }, experiments: { css: true } })
  expect((await buildWith([])).errors).toContainEqual(
    expect.stringContaining('<style module> needs css-loader')
  )
  const result = await buildWith([
    { resourceQuery: /module/, type: 'css/module', parser: { namedExports: false } }
  ])
  const [, name] = /class="(.+?)"/.exec((await result.observe()).html)
  expect(result.read('main.css').replaceAll('\\', '')).toContain(`.${name} {`)
})

test('thread-loader is left out if an option holds a function', async () => {
  const folder = project({ 'App.vue': APP })
  fs.mkdirSync(path.join(folder, 'thread-loader'))
  fs.writeFileSync(path.join(folder, 'thread-loader/package.json'), '{ "name": "thread-loader" }')
  fs.writeFileSync(
    path.join(folder, 'thread-loader/index.js'),
    "module.exports = code => code.replace('MARK', 'x')"
  )
  const textWith = async compilerOptions => {
    const rules = [{ test: /\.js$/, loader: './thread-loader/index.js' }]
    const result = await build(rspack, folder, {
      entry: './App.vue',
      rules,
      plugins: [new VueComponentPlugin({ compilerOptions })]
    })
    return result.load().default.data().word
  }
  expect([await textWith({ whitespace: 'condense' }), await textWith({ directives: { a() {} } })]).toEqual([
    'x',
    'MARK'
  ])
})

test('the plugin may be applied to a compiler that is made already, but not twice', async () => {
  const late = compiler =>
    compiler.hooks.initialize.tap('test', () => new VueComponentPlugin().apply(compiler))
  expect(await outcomeOf({ plugins: [late] })).toBe('MARK MARK MARK style')
  await expect(buildApp(APP, { plugins: [late, new VueComponentPlugin()] })).rejects.toThrow(/twice/)
})

test('shadowMode injects styles into the shadow root', async () => {
  const files = { 'inject.js': "exports.pitch = () => 'exports.__inject__ = root => root.push(1)'" }
  const module = { rules: [{ test: /\.css$/, loader: './inject.js' }] }
  const result = await buildApp(
    APP.replace(' scoped', ''),
    { module, plugins: [new VueComponentPlugin({ shadowMode: true })] },
    files
  )
  const Vue = require('vue')
  expect(new Vue({ ...result.load().default, shadowRoot: [] }).$options.shadowRoot).toEqual([1])
})

test('a path may hold spaces, # and Chinese', async () => {
  const folder = project({ 'main.js': "export { default } from './C# 组件/卡 #1.vue'" })
  fs.mkdirSync(path.join(folder, 'C# 组件'))
  fs.writeFileSync(path.join(folder, 'C# 组件/卡 #1.vue'), APP)
  const result = await build(require('webpack'), folder, {
    entry: './main.js',
    module: {}
  })
  expect(result.errors).toEqual([])
  expect(result.read('main.css')).toMatch(/p\[data-v-\w+\]/)
})

test('maps lead to the file for all three blocks', async () => {
  const module = { rules: [{ test: /\.js$/, use: swc() }] }
  const { read } = await buildApp(APP, { devtool: 'source-map', module, experiments: { css: true } })
  const place = (file, needle) => traced({ code: read(file), map: JSON.parse(read(`${file}.map`)) }, needle)
  const at = (line, text) => ({
    source: expect.stringMatching(/App\.vue/),
    line,
    text: expect.stringMatching(text)
  })
  expect(place('main.js', '_vm.word')).toEqual(at(2, /^word/))
  expect(place('main.js', 'user: null')).toEqual(at(5, /^user: null/))
  expect(place('main.css', 'content')).toEqual(at(8, /^(p \{ )?content/))
})

test('a file of imported types is a dependency', async () => {
  const source = `<script setup lang="ts">import type { Props } from './props'\ndefineProps<Props>()</script>`
  const files = { 'props.ts': 'export interface Props { size: number }' }
  const result = await buildApp(source, { rules: [{ test: /\.ts$/, use: swc('typescript') }] }, files)
  expect(result.load().default.props).toEqual({ size: { type: Number, required: true } })
  expect(result.dependencies).toContainEqual(expect.stringMatching(/props\.ts$/))
})

test('a watcher waits for a file of types that is not there yet', async () => {
  const source = `<script setup lang="ts">import type { Props } from './props'\ndefineProps<Props>()</script>`
  const result = await buildApp(source, { rules: [{ test: /\.ts$/, use: swc('typescript') }] })
  expect(result.errors).toEqual([expect.stringContaining('./props')])
  expect(result.missingDependencies).toContainEqual(expect.stringMatching(/props\.ts$/))
})

describe('the build names', () => {
  test.each([
    ['a template', APP.replace('user?.name', 'a b'), /App\.vue:2:6: invalid expression[^]*2 \| {3}<p :title/],
    ['a script', '\n<script setup>\nlet a = ;\n</script>', /App\.vue:3:9: [^]*3 \| let a = ;/],
    [
      'a style',
      APP.replace("'MARK' }\n</style>", "'MARK'\n</style>"),
      /App\.vue:8:1: Unclosed block[^]*8 \| p \{/
    ]
  ])('the place of an error in %s, once', async (_, source, message) => {
    expect((await buildApp(source)).errors).toEqual([expect.stringMatching(message)])
  })

  test('an option that it does not know', () => {
    expect(() => new VueComponentPlugin({ shadow: true })).toThrow(
      /VueComponentPlugin[^]*unknown property 'shadow'/
    )
  })

  test("VueTemplatePlugin, for one of vue-loader's private loaders", async () => {
    const rules = [{ test: /\.vue$/, loader: 'vue-loader/lib/loaders/templateLoader' }]
    await expect(buildApp(APP, { rules })).rejects.toThrow(/but not of .*templateLoader.*VueTemplatePlugin/)
  })

  test('VueTemplatePlugin, for another loader that compiles components', async () => {
    const files = { 'other.js': "module.exports = () => 'export default {}'" }
    const { errors } = await buildApp(APP, { rules: [{ test: /\.vue$/, loader: './other.js' }] }, files)
    expect(errors).toEqual([expect.stringMatching(/got JavaScript from[^]*other\.js[^]*VueTemplatePlugin/)])
  })

  test('VueTemplatePlugin, for a condition that it cannot test', async () => {
    const rules = [{ test: /\.js$/, as: '[resource-path].jsx', use: mark('x') }]
    const { errors } = await buildApp(APP, { rules })
    expect(errors).toEqual([expect.stringMatching(/`as`[^]*VueTemplatePlugin/)])
  })
})
