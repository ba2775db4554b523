'use strict'
// Runs the set-ups of docs/setup.md as they are written there, and holds the presets against themselves
// without the plugin.

const fs = require('node:fs')
const { oldNode } = require('../../../support/projects/old-node')
const { blocksUnder, writeFiles } = require('../../../support/projects/recipes')
const { freePort, withFolderPage, withPage } = require('../support/browser')
const toolchains = require('../support/toolchains')
const { witness } = require('../support/witness')

const withoutPlugin = blocks =>
  blocks.map(block => ({
    ...block,
    text: block.text
      .replace('new VueComponentPlugin()', '')
      .replace('vue-template-compiler-native/rsbuild', '@rsbuild/plugin-vue2')
  }))

const MODULES = `<template><p :class="$style.wide">wide</p></template>
<style module>.wide { width: 7px }</style>`
const TYPED = '<script lang="ts">export default { name: "Wide" as string }</script>'

async function prepare(project) {
  await project.install()
  project.copy('test/slow/matrix/fixtures/greeting/src', 'src')
}

/** Gives the greeting a child with a CSS module. */
function addModules(project, folder = 'src') {
  const parent = project.read(`${folder}/Greeting.vue`).replace('<img', '<wide /><img')
  project.write(`${folder}/Wide.vue`, MODULES)
  project.write(
    `${folder}/Greeting.vue`,
    parent.replace(
      'export default {',
      "import Wide from './Wide.vue'\nexport default { components: { Wide },"
    )
  )
}

async function buildWith(project, blocks, tool, args) {
  writeFiles(project, blocks)
  const { loaded } = await witness(project, tool, args)
  const isOurs = blocks.some(({ text }) => /new VueComponentPlugin|native\/rsbuild/.test(text))
  expect(['loaders/component.js', 'templateLoader.js'].map(file => loaded.includes(file))).toEqual([
    isOurs,
    !isOurs
  ])
}

/** The page after a click, and the rules of its stylesheets in their order. */
async function useGreeting(page) {
  const button = page.getByRole('button', { name: 'Clicked 0 times by nobody' })
  expect(await button.evaluate(element => getComputedStyle(element).color)).toBe('rgb(1, 2, 3)')
  await button.click()
  await page.getByText('Clicked 1 times').waitFor()
  expect(await page.locator('img').evaluate(image => image.decode().then(() => image.naturalWidth))).toBe(2)
  return page.evaluate(() => ({
    html: document.querySelector('button').parentNode.outerHTML,
    css: [...document.styleSheets].flatMap(sheet => [...sheet.cssRules].map(rule => rule.cssText))
  }))
}

async function visit(project, use) {
  let seen
  await withFolderPage(project.path('dist'), async page => (seen = await use(page)))
  return seen
}

async function expectAsWithout(blocks, buildAndVisit) {
  const stock = await buildAndVisit(withoutPlugin(blocks))
  expect(await buildAndVisit(blocks)).toEqual(stock)
  return stock
}

test.each([
  ['Rspack', 'rspack', ['build', '--mode', 'production']],
  ['webpack', 'webpack', ['--mode', 'production']]
])('%s', async (heading, tool, args) => {
  const project = toolchains.bundlers
  await prepare(project)
  await buildWith(project, blocksUnder(heading), tool, args)
  project.write(
    'dist/index.html',
    '<link rel="stylesheet" href="main.css"><body><script src="main.js"></script>'
  )
  if (tool === 'webpack') project.write('dist/main.css', '')
  await visit(project, useGreeting)
})

test.each([
  ['Rsbuild 1', toolchains.rsbuild1, 'Rsbuild', 'rsbuild'],
  ['Vue CLI 5', toolchains.vueCli, 'Vue CLI', 'vue-cli-service']
])('%s', async (_, project, heading, tool) => {
  await prepare(project)
  addModules(project)
  if (tool === 'rsbuild') project.write('src/Wide.vue', MODULES + TYPED)
  project.write('babel.config.js', "module.exports = { presets: ['@vue/cli-plugin-babel/preset'] }")
  const { css } = await expectAsWithout(blocksUnder(heading), async blocks => {
    await buildWith(project, blocks, tool, ['build'])
    return visit(project, useGreeting)
  })
  expect(css).toContainEqual(expect.stringMatching(/wide.* \{ width: 7px/))
})

const BESIDE_STOCK = `import { pluginVue2 as stock } from '@rsbuild/plugin-vue2'\n`
const PREPENDED = `${BESIDE_STOCK}import { VueComponentPlugin } from 'vue-template-compiler-native/webpack'
export default {
  source: { entry: { index: './src/main.js' } },
  plugins: [stock()],
  tools: { rspack: (_, { prependPlugins }) => prependPlugins([new VueComponentPlugin()]) }
}`

// Under Rsbuild 2, vue-loader cannot start.
test.each([
  ['2 on Vue 2.7', toolchains.bundlers, text => text],
  ['1 on Vue 2.6, with no vue-loader installed', toolchains.rsbuild1Vue26, text => text],
  ['2, beside the stock plugin', toolchains.bundlers, text => BESIDE_STOCK + text.replace('[', '[stock(), ')],
  ['2, with the stock plugin and VueComponentPlugin', toolchains.bundlers, () => PREPENDED]
])('Rsbuild %s', async (_, project, edit) => {
  await prepare(project)
  addModules(project)
  project.write('src/Wide.vue', MODULES + TYPED)
  const [{ file, text }] = blocksUnder('Rsbuild')
  await buildWith(project, [{ file, text: edit(text) }], 'rsbuild', ['build'])
  expect((await visit(project, useGreeting)).html).toMatch(/<p [^>]*class="wide-/)
})

test('Vue CLI 4, on Vue 2.6.10 and Node 14, with its caches warm', async () => {
  const project = toolchains.admin
  project.nodeProgram = await oldNode(14)
  await project.install()
  project.copy('test/slow/matrix/fixtures/admin', '.')
  await expectAsWithout(blocksUnder('Vue CLI'), async blocks => {
    await buildWith(project, blocks, 'vue-cli-service', ['build'])
    const sheets = fs.readdirSync(project.path('dist/css')).map(name => project.read(`dist/css/${name}`))
    const html = await visit(project, async page => {
      await page.getByText('Orders').click()
      await page.getByText('Pay row 1').click()
      await page.getByText('paid').first().waitFor()
      return page.innerHTML('#app')
    })
    return { html, sheets }
  })
})

test('Nuxt 2, with server rendering and @nuxt/components', async () => {
  const project = toolchains.nuxt
  await project.install()
  project.copy('test/slow/matrix/fixtures/greeting/src', 'components')
  for (const file of ['main.js', 'greeting.spec.js']) project.remove(`components/${file}`)
  addModules(project, 'components')
  project.write('pages/index.vue', '<template><Greeting /></template>')
  project.write('pages/other.vue', '<template><p>other</p></template>')

  const seen = await expectAsWithout(blocksUnder('Nuxt 2'), async blocks => {
    await buildWith(project, blocks, 'nuxt', ['build'])
    const port = await freePort()
    const server = await project.start(
      'nuxt',
      ['start', '--hostname', '127.0.0.1', '--port', port],
      /Listening/
    )
    try {
      const url = `http://127.0.0.1:${port}/`
      const served = await (await fetch(url)).text()
      const preloads = Array.from(served.matchAll(/rel="preload" href="\/_nuxt\/(\w+\.js)"/g), ([, name]) =>
        project.read(`.nuxt/dist/client/${name}`).includes('Clicked')
      )
      const styles = Array.from(served.matchAll(/<style[^>]*>([^<]*)/g), ([, css]) => css).join('')
      let page
      await withPage(url, async opened => {
        await opened.waitForFunction(() => window.$nuxt)
        page = await useGreeting(opened)
      })
      return {
        body: /<div data-server-rendered[^]*?<script/.exec(served)[0],
        preloads,
        styles,
        html: page.html
      }
    } finally {
      await server.stop()
    }
  })
  expect(seen.body).toMatch(/<button data-v-\w+>Clicked 0 times/)
  expect(seen.styles).toMatch(/button\[data-v-\w+\]/)
  expect(seen.preloads).toContain(true)
})
