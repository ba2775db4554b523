'use strict'
// One app with every kind of block, on the oldest and the newest Vite, beside @vitejs/plugin-vue2.

const fs = require('node:fs')
const { setTimeout: pause } = require('node:timers/promises')
const { JSDOM } = require('jsdom')
const { oldNode } = require('../../support/projects/old-node')
const { run } = require('../../support/projects/run')
const { withFolderPage } = require('./support/browser')
const toolchains = require('./support/toolchains')
const { withDevPage } = require('./support/vite')

const OURS = 'vue-template-compiler-native/vite'
const STOCK = '@vitejs/plugin-vue2'

/** Runs in the page. */
async function describePage() {
  const style = (selector, name) => getComputedStyle(document.querySelector(selector))[name]
  const isShown = image =>
    image.decode().then(
      () => true,
      () => false
    )
  return {
    html: document.querySelector('main').outerHTML,
    rules: [...document.styleSheets].flatMap(sheet => [...sheet.cssRules].map(rule => rule.cssText)),
    images: await Promise.all([...document.images].map(isShown)),
    styles: {
      variable: style('#Scoped b', 'color'),
      deep: style('#Scoped u', 'color'),
      module: style('#Modules', 'color'),
      functional: style('#Functional', 'color'),
      sass: style('#Preprocessed li', 'color'),
      less: style('#Preprocessed', 'margin'),
      external: style('#External', 'color'),
      jsx: style('#Jsx', 'color')
    }
  }
}

const STYLES = {
  variable: 'rgb(4, 5, 6)',
  deep: 'rgb(1, 2, 3)',
  module: 'rgb(2, 3, 4)',
  functional: 'rgb(3, 4, 5)',
  sass: 'rgb(9, 8, 7)',
  less: '3px',
  external: 'rgb(5, 6, 7)',
  jsx: 'rgb(7, 8, 9)'
}

/** What `look` finds in the page that `open` shows. */
async function seen(open, look) {
  let found
  await open(async page => {
    await page.waitForSelector('main')
    found = await look(page)
  })
  return found
}

async function untilWritten(project, file, isNew) {
  for (let tries = 0; tries < 150; tries++) {
    const text = fs.existsSync(project.path(file)) && project.read(file)
    if (text && isNew(text)) return
    await pause(100)
  }
  throw new Error(`${file} was not written again.`)
}

const textOf = async page => (await page.innerText('main')).replace(/\s+/g, ' ').trim()

describe.each([
  ['5.0', toolchains.vite5, async () => process.execPath],
  ['8', toolchains.vite8, () => oldNode(22)]
])('Vite %s', (version, project, nodeForVitest) => {
  const usePlugin = name => project.write('plugin.mjs', `export { default } from '${name}'`)
  const build = (...args) => project.tool('vite', ['build', ...args])
  const served = pathname => use => withDevPage(project, { pathname: `/base/${pathname}` }, use)
  const built = use => withFolderPage(project.path('dist'), use)

  /** What `observe` gives with our plugin, which must be what it gives with the stock one. */
  async function sameAsStock(observe) {
    usePlugin(STOCK)
    const stock = await observe()
    usePlugin(OURS)
    const ours = await observe()
    expect(ours).toEqual(stock)
    return ours
  }

  beforeAll(async () => {
    await project.install()
    project.copy('test/slow/matrix/fixtures/vite', '.')
  })

  test('builds the same page', async () => {
    const { styles, images } = await sameAsStock(async () => {
      await build('--base', '/')
      return seen(built, page => page.evaluate(describePage))
    })
    expect(styles).toEqual(STYLES)
    expect(images).toEqual(Array(6).fill(true))
  })

  test('serves the same page', async () => {
    const { styles, html } = await sameAsStock(() => seen(served(''), page => page.evaluate(describePage)))
    expect(styles).toEqual(STYLES)
    expect(html).toContain('src="/base/src/features/large.svg"')
  })

  test('builds the same library', async () => {
    const { html, css } = await sameAsStock(async () => {
      await build('--config', 'library.config.mjs')
      const { window } = new JSDOM('', { runScripts: 'outside-only' })
      window.eval(project.read('node_modules/vue/dist/vue.runtime.min.js'))
      window.eval(project.read('dist/library.js'))
      return {
        html: new window.Vue(window.Library).$mount().$el.outerHTML,
        css: project.read('dist/library.css')
      }
    })
    expect(html).toContain('inline and external')
    expect(css).toMatch(/\.shared\[data-v-\w+]/)
  })

  test.each(['served', 'built'])('renders the same on a server, %s', async way => {
    const html = await sameAsStock(async () => JSON.parse((await project.node(['render.mjs', way])).stdout))
    expect(html).toMatch(/^<main data-server-rendered="true">.*こんにちは.*inline and external/s)
  })

  test('renders the same under Vitest', async () => {
    const node = await nodeForVitest()
    const html = await sameAsStock(async () => {
      const { stdout } = await run(project.folder, node, ['node_modules/vitest/vitest.mjs', 'run'])
      expect(stdout).toContain('2 passed')
      return /RENDERED (.*)/.exec(stdout)[1]
    })
    expect(html).toMatch(/_first_\w+ _second_.*inline and external/)
  })

  test('lets unplugin-vue-components import the same components and directives', async () => {
    const { html, css } = await sameAsStock(async () => {
      await build('--config', 'auto.config.mjs')
      fs.renameSync(project.path('dist/auto.html'), project.path('dist/index.html'))
      const css = project.read('dist/auto.css').replace(/\s+/g, '')
      return { css, html: await seen(built, page => page.innerHTML('main')) }
    })
    expect(html).toMatch(/class="v-btn .*class="marked">.*twin.*class="v-chip /s)
    expect(css).toMatch(/\.shared.*\.first.*\.scoped/)
  })

  test('names a CSS variable anew when a watched build changes the scope id', async () => {
    const write = text =>
      project.write(
        'src/Watched.vue',
        `<script setup>const a = '${text}'</script><style>p { top: v-bind(a) }</style>`
      )
    usePlugin(OURS)
    project.remove('dist')
    write('first')
    const watcher = await project.start(
      'vite',
      ['build', '--watch', '--config', 'watch.config.mjs'],
      /built in/
    )
    try {
      const before = project.read('dist/library.css')
      // The watcher starts after the first build is reported.
      await pause(500)
      write('second')
      await untilWritten(project, 'dist/library.css', css => css !== before)
      await untilWritten(project, 'dist/library.js', code => code.includes('second'))
      expect(project.read('dist/library.js')).toContain(
        /var\(--(\w+)/.exec(project.read('dist/library.css'))[1]
      )
    } finally {
      await watcher.stop()
    }
  })

  test('builds and serves TypeScript, with decorators and JSX', async () => {
    const expected = 'typed Large decorated tsx'
    usePlugin(OURS)
    expect(fs.existsSync(project.path('node_modules/esbuild'))).toBe(version !== '8')
    expect(await seen(served('typed.html'), textOf)).toBe(expected)
    await build('--config', 'typed.config.mjs')
    fs.renameSync(project.path('dist/typed.html'), project.path('dist/index.html'))
    expect(await seen(built, textOf)).toBe(expected)
  })
})
