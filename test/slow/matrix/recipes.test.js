'use strict'
// Runs the set-ups of VueTemplatePlugin, Vite and the stock tools as the manual has them.

const { oldNode } = require('../../support/projects/old-node')
const { blocksUnder, writeFiles } = require('../../support/projects/recipes')
const { run } = require('../../support/projects/run')
const { freePort, withFolderPage, withPage } = require('./support/browser')
const toolchains = require('./support/toolchains')
const { withDevPage } = require('./support/vite')
const { expectPluginAtWork, witness } = require('./support/witness')

const FALLBACK = 'docs/template-plugin.md'

async function prepare(project, recipe, page) {
  await project.install()
  project.copy('test/slow/matrix/fixtures/greeting/src', 'src')
  writeFiles(project, blocksUnder(recipe, page))
}

const buildWithPlugin = async (project, tool, args) => expectPluginAtWork(await witness(project, tool, args))

async function useGreeting(page) {
  const button = page.getByRole('button', { name: 'Clicked 0 times by nobody' })
  expect(await button.evaluate(element => getComputedStyle(element).color)).toBe('rgb(1, 2, 3)')
  await button.click()
  await page.getByText('Clicked 1 times').waitFor()
  expect(await page.locator('img').evaluate(image => image.decode().then(() => image.naturalWidth))).toBe(2)
}

test.each([
  ['5 on Vue 2.7', toolchains.webpack5Vue27],
  ['4 on Vue 2.6', toolchains.webpack4Vue26]
])('webpack %s', async (_, project) => {
  await prepare(project, 'webpack', FALLBACK)
  await buildWithPlugin(project, 'webpack', ['--mode', 'production'])
  project.write('dist/index.html', '<body><script src="main.js"></script>')
  await withFolderPage(project.path('dist'), useGreeting)
})

test('Vue CLI 5', async () => {
  const project = toolchains.vueCli
  await prepare(project, 'Vue CLI', FALLBACK)
  project.write('babel.config.js', "module.exports = { presets: ['@vue/cli-plugin-babel/preset'] }")
  await buildWithPlugin(project, 'vue-cli-service', ['build'])
  await withFolderPage(project.path('dist'), useGreeting)
})

test('Nuxt 2', async () => {
  const project = toolchains.nuxt
  await prepare(project, 'Nuxt 2', FALLBACK)
  project.copy('test/slow/matrix/fixtures/greeting/src/Greeting.vue', 'pages/index.vue')
  project.copy('test/slow/matrix/fixtures/greeting/src/dot.svg', 'pages/dot.svg')
  await buildWithPlugin(project, 'nuxt', ['build'])
  const port = await freePort()
  const server = await project.start(
    'nuxt',
    ['start', '--hostname', '127.0.0.1', '--port', port],
    /Listening/
  )
  try {
    const url = `http://127.0.0.1:${port}/`
    expect(await (await fetch(url)).text()).toMatch(/<button data-v-\w+>Clicked 0 times by nobody/)
    await withPage(url, async page => {
      await page.waitForFunction(() => window.$nuxt)
      await useGreeting(page)
    })
  } finally {
    await server.stop()
  }
})

const VITE_PAGE = '<body><script type="module" src="/src/main.js"></script>'

async function expectToCheck(project, ...files) {
  // As in Vite's project templates.
  const options =
    '--noEmit --strict --skipLibCheck --target esnext --module esnext --moduleResolution bundler'
  expect((await project.tool('tsc', [...options.split(' '), ...files])).stdout).toBe('')
}

describe.each([
  ['5.0', toolchains.vite5, async () => process.execPath],
  ['8', toolchains.vite8, () => oldNode(22)]
])('Vite %s', (_, project, nodeForVitest) => {
  beforeAll(async () => {
    await prepare(project, 'Vite')
    writeFiles(project, blocksUnder('Vitest'))
    project.write('index.html', VITE_PAGE)
  })

  test('builds', async () => {
    await project.tool('vite', ['build'])
    await withFolderPage(project.path('dist'), useGreeting)
  })

  test('the configurations pass tsc', () => expectToCheck(project, 'vite.config.mts', 'vitest.config.mts'))

  test('Vitest', async () => {
    const args = ['node_modules/vitest/vitest.mjs', 'run', '--globals', '-t', 'a component is compiled']
    expect((await run(project.folder, await nodeForVitest(), args)).stdout).toMatch(/Tests +1 passed/)
  })
})

describe('Vite with the stock plugin', () => {
  const project = toolchains.vite

  beforeAll(async () => {
    await prepare(project, 'Vite with the stock plugin')
    project.write('index.html', VITE_PAGE)
  })

  test('builds what the stock compiler builds', async () => {
    project.write('stock.config.mjs', project.read('vite.config.mjs').replace('{ compiler }', ''))
    await project.tool('vite', ['build', '--config', 'stock.config.mjs', '--outDir', 'stock'])
    await project.tool('vite', ['build'])
    // The names of the assets hold hashes of their minified content.
    expect(project.read('dist/index.html')).toBe(project.read('stock/index.html'))
    await withFolderPage(project.path('dist'), useGreeting)
  })

  test('the configuration for corrections passes tsc', () => expectToCheck(project, 'vite.config.mts'))

  test('serves, with corrections', async () => {
    project.remove('vite.config.mjs')
    // The stock compiler cannot read this template.
    project.write('src/Greeting.vue', project.read('src/Greeting.vue').replace('<img', '{{ "}}" }}<img'))
    await withDevPage(project, {}, async page => {
      await useGreeting(page)
      expect(await page.innerText('body')).toMatch(/^}}/)
    })
  })
})

test('Jest with the stock transformer', async () => {
  const project = toolchains.jest
  await prepare(project, 'Jest with the stock transformer')
  project.write('babel.config.js', "module.exports = { presets: ['@babel/preset-env'] }")
  const { stdout } = await project.tool('jest', ['--json', '--no-cache', '--runInBand'])
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 2 })
})
