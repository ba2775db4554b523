'use strict'
// The plugin under Vite 8. test/slow/matrix has the other releases, the stock plugin and a browser.

const { createHash } = require('node:crypto')
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const Vue = require('vue')
const { createRenderer } = require('vue-server-renderer')
const { Project, nodeRequire, vue } = require('./support/project')

const render = component => createRenderer().renderToString(new Vue({ render: h => h(component) }))
const htmlOf = async component => (await render(component)).replace(' data-server-rendered="true"', '')
const idOf = text => createHash('sha256').update(text).digest('hex').slice(0, 8)

const built = (source, options) => new Project({ 'App.vue': source }, options).build()
const served = (source, options, config) => new Project({ 'App.vue': source }, options, config).serve()

/** The line and column, from 1, that a map gives for a piece of the code. */
function originOf({ code, map }, piece) {
  const above = code.slice(0, code.indexOf(piece)).split('\n')
  const found = originalPositionFor(new TraceMap(map), { line: above.length, column: above.at(-1).length })
  return `${found.source?.split('/').pop()}:${found.line}:${found.column + 1}`
}

describe('a build', () => {
  test('joins the blocks, with the scope id of the stock plugin', async () => {
    const source = `\ufeff<template>\r\n  <p :class="$style.locals">{{ word }}   👋</p>\r\n</template>
      <script lang="ts">export const word: string = 'hello'; export default { data: () => ({ word }) }</script>
      <style scoped>p { color: red }</style>
      <style module>.locals { top: 0 }</style>`
    const { exports, css } = await built(source)
    const scope = `data-v-${idOf(`App.vue${source}`)}`
    expect(await htmlOf(exports.default)).toMatch(
      new RegExp(`^<p class="_locals_\\w+" ${scope}>hello 👋</p>$`)
    )
    expect(css).toMatch(new RegExp(`^\\s*p\\[${scope}].*\\._locals_`, 's'))
    expect(exports.word).toBe('hello')
    expect(exports.default.__file).toBeUndefined()
  })

  test('finds the assets of a template beside the file that holds it', async () => {
    const project = new Project({
      'App.vue': '<template src="./parts/a.html"/><script setup lang="ts">const size = 2</script>',
      'parts/a.html': '\ufeff<img src="./dot.svg" :width="size as number">',
      'parts/dot.svg': '<svg/>'
    })
    expect(await htmlOf((await project.build()).exports.default)).toMatch(
      /^<img src="data:image.*" width="2">$/
    )
  })

  test('maps the template and the script onto the file', async () => {
    const project = new Project({
      'App.vue':
        '<template>\n  <p>{{ first }}</p>\n</template>\n<script lang="ts">\nexport default { name: <string>"second" }\n</script>'
    })
    const result = await project.build('App.vue', { sourcemap: true })
    expect([originOf(result, '_vm.first'), originOf(result, '"second"')]).toEqual([
      'App.vue:2:9',
      'App.vue:5:32'
    ])
  })

  test('drops a component that nothing uses', async () => {
    const project = new Project({
      'main.js': "import Unused from './Unused.vue'\nexport default 1",
      'Unused.vue': '<template><p>unused</p></template>'
    })
    expect((await project.build('main.js')).code).not.toContain('unused')
  })

  test('takes components that another plugin makes', async () => {
    const virtual = {
      name: 'virtual',
      resolveId: id => (id === 'made' ? '/nowhere/Made.vue' : null),
      load: id => (id === '/nowhere/Made.vue' ? '<template><b/></template><style>b { top: 0 }</style>' : null)
    }
    const project = new Project({ 'main.js': "export { default } from 'made'" }, {}, { plugins: [virtual] })
    const { exports, css } = await project.build('main.js')
    expect([await htmlOf(exports.default), css]).toEqual(['<b></b>', expect.stringContaining('top: 0')])
  })

  test('leaves a component that is imported as text', async () => {
    const source = '<template><p/></template>'
    const project = new Project({ 'main.js': "export { default } from './App.vue?raw'", 'App.vue': source })
    expect((await project.build('main.js')).exports.default).toBe(source)
  })

  test('places an error in a style', async () => {
    await expect(built('\n\n<style>\n  p { top: 0\n</style>')).rejects.toThrow(/App\.vue\S*:4:3/)
  })

  test('fails with every error at its place', async () => {
    const source = '<script setup>\nexport const a = 1</script>\n<template>\n<p>{{ a b }}</p></template>'
    await expect(built(source)).rejects.toThrow(/App\.vue:2:1.*App\.vue:4:\d/s)
  })
})

describe('options', () => {
  const SPACED = '<template><p><b/>\n<!-- c --><i/></p></template>'

  test.each([
    [undefined, SPACED, '<p><b></b><i></i></p>'],
    [{ template: { compilerOptions: { whitespace: 'preserve' } } }, SPACED, '<p><b></b> <i></i></p>'],
    [{ template: { transformAssetUrls: false } }, '<template><img src="./a"></template>', '<img src="./a">'],
    [{ corrections: true }, '<template><p>{{ "}}" }}</p></template>', '<p>}}</p>']
  ])('%j', async (options, source, html) => {
    expect(await htmlOf((await built(source, options)).exports.default)).toBe(html)
  })

  test('`include` and `exclude` choose the components, after the plugins before this one', async () => {
    const pages = {
      name: 'pages',
      transform(text, id) {
        if (id.endsWith('.md')) return `<template><p>${text}</p></template><style>p { top: 0 }</style>`
        return id.endsWith('Other.vue') ? 'export default "other"' : null
      }
    }
    const main = "export { default } from './a.md'\nexport { default as other } from './Other.vue'"
    const options = { include: ['/**/*.{md,vue}'], exclude: '/**/Other.vue' }
    const project = new Project({ 'main.js': main, 'a.md': 'page', 'Other.vue': '' }, options, {
      plugins: [pages]
    })
    const { exports, css } = await project.build('main.js')
    expect([await htmlOf(exports.default), exports.other]).toEqual(['<p>page</p>', 'other'])
    expect(css).toContain('top: 0')
  })

  test("`compiler` is ignored, with a warning unless it is this package's", async () => {
    expect((await served('', { compiler: { parse() {} } })).warnings).toEqual([
      expect.stringContaining('`compiler`')
    ])
    expect((await served('', { compiler: nodeRequire('../../../../compiler-sfc') })).warnings).toEqual([])
  })
})

describe('hook filters', () => {
  function crosses(hook, id, options) {
    const filter = vue(options)[hook].filter.id
    const { include = filter, exclude = [] } = filter
    return include.some(pattern => pattern.test(id)) && !exclude.some(pattern => pattern.test(id))
  }

  test.each(['vue', '/a/vue.js', '/a/b.vue.js', '/a/b.css?inline', '/a/b.ts?vuex', '/a/b.js?vue', '\0other'])(
    'keep %j from every hook',
    id => expect(['resolveId', 'load', 'transform'].filter(hook => crosses(hook, id))).toEqual([])
  )

  test.each([
    [undefined, '/a/b.vue?v=1', true],
    [/\.(md|vue)$/g, '/a/b.md?v=1', true],
    [/[$]\.page$/i, '/a/$.PAGE', true],
    [/\.md$/, '/a/b.mdx', false],
    ['**/*.{md,vue}', '/a/b.md', true],
    ['**/*.md', '/a/b.js', false],
    ['pages/**', '/pages/b.any', true]
  ])('with `include` %p, %s crosses: %p', (include, id, expected) => {
    expect(crosses('transform', id, { include })).toBe(expected)
  })
})

test('`vite build --watch` goes on when a missing file of types is made', async () => {
  const project = new Project({
    'App.vue': `<script setup lang="ts">import type { Props } from './props'; defineProps<Props>()</script>`
  })
  const build = {
    watch: {},
    lib: { entry: 'App.vue', formats: ['es'] },
    rollupOptions: { external: ['vue'] }
  }
  const watcher = await nodeRequire('vite').build({ ...project.config, build })
  const next = wanted =>
    new Promise(resolve => watcher.on('event', ({ code }) => code === wanted && resolve(code)))
  try {
    await next('ERROR')
    project.write('props/index.ts', 'export interface Props { size: number }')
    expect(await next('BUNDLE_END')).toBe('BUNDLE_END')
  } finally {
    await watcher.close()
  }
})

test('of two CSS modules with one name, the last counts', async () => {
  const source =
    '<template><p :class="Object.keys($style)"/></template><style module>.a{top:0}</style><style module>.b{top:0}</style>'
  const { exports } = await new Project({ 'App.vue': source }).build()
  expect(await htmlOf(exports.default)).toBe('<p class="b"></p>')
})

describe('the dev server', () => {
  test('names assets by their URL, and a component by its file', async () => {
    const files = { 'a b/App.vue': '<template><img srcset="./a.png 2x"></template>' }
    const project = await new Project(files, {}, { base: '/base/' }).serve({ origin: 'http://origin.test' })
    const { default: App } = await project.server.ssrLoadModule('/a b/App.vue')
    expect(await htmlOf(App)).toBe('<img srcset="http://origin.test/base/a%20b/a.png 2x">')
    expect(App.__file).toBe(project.path('a b/App.vue'))
  })

  test.each(['', ' lang="ts"'])('maps the template and <script%s> onto the file', async lang => {
    const project = await served(
      `<template>\n  <p>{{ first }}</p>\n</template>\n<script${lang}>\nconst top = 'a';\nexport default { name: second }\n</script>`
    )
    const result = await project.load('/App.vue')
    expect([originOf(result, '_vm.first'), originOf(result, 'second')]).toEqual([
      'App.vue:2:9',
      'App.vue:6:24'
    ])
  })

  test.each(['', ' module'])('maps <style scoped%s> onto the file', async attribute => {
    const source = `<template><p/></template>\n<style scoped${attribute}>\n  p { top: 0 }\n  b { left: 0 }\n</style>`
    const project = await served(source, {}, { css: { devSourcemap: true } })
    const [, url] = /"(\/App\.vue\?[^"]+)"/.exec((await project.load('/App.vue')).code)
    const code = JSON.parse(/__vite__css = (".*")/.exec((await project.load(url)).code)[1])
    const map = atob(/base64,(\S+)/.exec(code)[1])
    expect(originOf({ code, map }, 'b[data-v-')).toBe('App.vue:4:3')
  })

  test('serves a style that is asked for before its component', async () => {
    const project = await served('<style scoped>p { top: 0 }</style>')
    const { code } = await project.load('/App.vue?vue&type=style&index=0&lang.css')
    expect(code).toContain(`p[data-v-${idOf('App.vue')}]`)
  })

  test.each(['type=style&index=0&lang.css', 'type=style&index=0&src=true&lang.css'])(
    'keeps to the files that it may serve, for %s',
    async query => {
      const project = new Project({ '../Outside.vue': '<style>p { top: 0 }</style>' })
      await project.serve({ fs: { allow: [project.root] } })
      await expect(project.load(`/@fs${project.path('../Outside.vue')}?vue&${query}`)).rejects.toThrow(
        /load url/
      )
    }
  )

  test.each([
    ['a template', '\n<template>\n  <p>{{ a b }}</p>\n</template>', 3, 6],
    ['a script', '\n<script>\nexport default { a b }\n</script>', 3, 20],
    ['TypeScript', '\n<script lang="ts">\nexport default { a b }\n</script>', 3, 20],
    ['<script setup>', '\n<script setup lang="tsx">\nconst a b\n</script>', 3, 9],
    ['a style', '\n\n<style scoped>\n  p { top: 0\n</style>', 4, 3]
  ])('places an error in %s', async (_, source, line, column) => {
    const project = await served(source)
    const error = await project.load('/App.vue').catch(thrown => thrown)
    expect(error.loc).toEqual({ file: project.path('App.vue'), line, column })
    expect(error.frame).toContain(source.split('\n')[line - 1])
  })

  test('leaves a script in an unknown syntax to the plugin that knows it', async () => {
    const lower = {
      name: 'lower',
      transform: (code, id) => (id.endsWith('lang.js') ? code.replace('<=>', '+') : null)
    }
    const project = await served('<script>export default { sum: 1 <=> 2 }</script>', {}, { plugins: [lower] })
    expect((await project.server.ssrLoadModule('/App.vue')).default.sum).toBe(3)
  })

  test('shows tips as warnings', async () => {
    const project = await served('<template><p><a-b v-for="a in 2"/></p></template>')
    await project.load('/App.vue')
    expect(project.warnings).toEqual([expect.stringMatching(/explicit keys.*App\.vue.*:1:19/s)])
  })
})

describe('hot reload', () => {
  const FILES = {
    'App.vue': `<template><p>text</p></template>
      <script setup lang="tsx">import type { Props } from './props'; defineProps<Props>(); const a = 1</script>
      <style>p { top: 0 }</style>
      <style module>.a { left: 0 }</style>
      <note lang="js">export default 'note'</note>`,
    'props.ts': 'export interface Props { first: string }'
  }
  const SCRIPT = '/App.vue?vue&type=script&setup=true&lang.tsx'

  test.each([
    ['App.vue', 'text', 'word', ['/App.vue'], false],
    ['App.vue', 'top: 0', 'top: 1px', ['/App.vue?vue&type=style&index=0&lang.css'], false],
    ['App.vue', 'left: 0', 'left: 1px', ['/App.vue'], false],
    ['App.vue', '<note', '\n<note', [], false],
    ['App.vue', 'a = 1', 'a = 2', ['/App.vue'], true],
    ['props.ts', 'first', 'second', ['/App.vue'], true]
  ])('in %s, from %j to %j', async (file, from, to, sent, runsScript) => {
    const project = await new Project(FILES).serve()
    await project.load('/App.vue')
    expect(await project.edit(file, from, to)).toEqual(sent)
    const { code } = await project.load('/App.vue')
    expect(/\?t=\d+&vue&type=script/.test(code)).toBe(runsScript)
    if (runsScript) expect((await project.load(SCRIPT)).code).toContain(to)
  })

  test('a script that has state stands apart, and an edit of the template does not run it again', async () => {
    const project = await served('<template><p>text</p></template><script>export const KEY = {}</script>')
    await project.load('/App.vue')
    expect(await project.edit('App.vue', 'text', 'word')).toEqual(['/App.vue'])
    expect((await project.load('/App.vue')).code).toContain('from "/App.vue?vue&type=script&lang.js"')
  })

  test('follows a type through tsconfig paths, and from a file that was missing', async () => {
    const project = await new Project({
      'App.vue': `<script setup lang="ts">import type { Props } from '@/props'; defineProps<Props>()</script>`,
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./types/*"] } } }'
    }).serve()
    await expect(project.load('/App.vue')).rejects.toThrow('@/props')
    project.write('types/props.d.ts', FILES['props.ts'])
    expect((await project.load('/App.vue')).code).toContain('first')
    expect(await project.edit('types/props.d.ts', 'first', 'second')).toEqual(['/App.vue'])
    expect((await project.load('/App.vue')).code).toContain('second')
  })

  test('goes on without a new page once a script is mended', async () => {
    const project = await served('<script>export default { a: 1 }</script>')
    await project.load('/App.vue')
    expect(await project.edit('App.vue', 'a: 1', 'a 1')).toEqual(['/App.vue'])
    await expect(project.load('/App.vue')).rejects.toThrow()
    expect(await project.edit('App.vue', 'a 1', 'a: 1')).toEqual(['/App.vue'])
  })

  test('loads the page again once a missing file of types is made', async () => {
    const project = await served(
      `<script setup lang="ts">import type { Props } from './later'; defineProps<Props>()</script>`
    )
    await expect(project.load('/App.vue')).rejects.toThrow('./later')
    project.write('later.ts', 'export interface Props { second: string }')
    const sent = new Promise(resolve => (project.server.ws.send = resolve))
    project.server.watcher.emit('add', project.path('later.ts'))
    expect(await sent).toEqual({ type: 'full-reload' })
    expect((await project.load('/App.vue')).code).toContain('second')
  })

  test('is left out where it is turned off, and an imported type is still followed', async () => {
    const source = `<script setup lang="ts">import { type Props } from './props'; import './props'; defineProps<Props>()</script>`
    const project = await new Project({ ...FILES, 'App.vue': source }).serve({ hmr: false })
    expect((await project.load('/App.vue')).code).not.toContain('import.meta.hot')
    project.write('props.ts', 'export interface Props { second: string }')
    project.server.watcher.emit('change', project.path('props.ts'))
    await new Promise(resolve => setImmediate(resolve))
    expect((await project.load('/App.vue')).code).toContain('second')
  })
})

test('parseVueRequest reads the id of a block', () => {
  expect(vue.parseVueRequest('/a b.vue?vue&type=style&index=1&scoped=12&lang.css')).toEqual({
    filename: '/a b.vue',
    query: { vue: true, type: 'style', index: 1, scoped: true, 'lang.css': '' }
  })
})
