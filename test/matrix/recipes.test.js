'use strict'
// Runs the files of docs/recipes.md as they are written there.

const fs = require('node:fs')
const path = require('node:path')
const { freePort, withFolderPage, withPage } = require('./support/browser')
const toolchains = require('./support/toolchains')

const RECIPES = fs.readFileSync(path.join(__dirname, '../../docs/recipes.md'), 'utf8')

// Notes every file that Node loads, in child processes too.
const WITNESS = `
const Module = require('module')
const load = Module.prototype.load
Module.prototype.load = function (file) {
  require('fs').appendFileSync(__dirname + '/loaded.txt', file + '\\n')
  return load.call(this, file)
}`

async function prepare(project, recipe) {
  await project.install()
  project.copy('test/matrix/fixtures/greeting/src', 'src')
  const block = RECIPES.split('```').find(text => text.startsWith(`js\n// ${recipe}\n`))
  project.write(recipe, block.slice('js\n'.length))
}

/** Runs a webpack-based tool, and checks that our template loader ran and vue-loader's did not. */
async function buildWithPlugin(project, tool, args) {
  project.write('witness.js', WITNESS)
  const { stdout, stderr } = await project.tool(tool, args, { NODE_OPTIONS: '--require ./witness.js' })
  expect(stdout + stderr).not.toContain('VueTemplatePlugin')
  expect(project.read('loaded.txt')).toContain('template-loader.js')
  expect(project.read('loaded.txt')).not.toContain('templateLoader.js')
}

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
  await prepare(project, 'webpack.config.js')
  await buildWithPlugin(project, 'webpack', ['--mode', 'production'])
  project.write('dist/index.html', '<body><script src="main.js"></script>')
  await withFolderPage(project.path('dist'), useGreeting)
})

test('Vue CLI 5', async () => {
  const project = toolchains.vueCli
  await prepare(project, 'vue.config.js')
  project.write('babel.config.js', "module.exports = { presets: ['@vue/cli-plugin-babel/preset'] }")
  await buildWithPlugin(project, 'vue-cli-service', ['build'])
  await withFolderPage(project.path('dist'), useGreeting)
})

test('Nuxt 2', async () => {
  const project = toolchains.nuxt
  await prepare(project, 'nuxt.config.js')
  project.copy('test/matrix/fixtures/greeting/src/Greeting.vue', 'pages/index.vue')
  project.copy('test/matrix/fixtures/greeting/src/dot.svg', 'pages/dot.svg')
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

describe('Vite', () => {
  const project = toolchains.vite

  beforeAll(async () => {
    await prepare(project, 'vite.config.mjs')
    project.write('index.html', '<body><script type="module" src="/src/main.js"></script>')
  })

  test('builds what the stock compiler builds', async () => {
    project.write('stock.config.mjs', project.read('vite.config.mjs').replace('{ compiler }', ''))
    await project.tool('vite', ['build', '--config', 'stock.config.mjs', '--outDir', 'stock'])
    await project.tool('vite', ['build'])
    // The names of the assets hold hashes of their minified content.
    expect(project.read('dist/index.html')).toBe(project.read('stock/index.html'))
    await withFolderPage(project.path('dist'), useGreeting)
  })

  test('serves, with our compiler', async () => {
    // Only our compiler knows this option, and the stock one cannot read this template.
    const options = '{ compiler, template: { compilerOptions: { corrections: true } } }'
    project.write('vite.config.mjs', project.read('vite.config.mjs').replace('{ compiler }', options))
    project.write('src/Greeting.vue', project.read('src/Greeting.vue').replace('<img', '{{ "}}" }}<img'))
    const port = await freePort()
    const server = await project.start('vite', ['--host', '127.0.0.1', '--port', port], /ready in/)
    try {
      await withPage(`http://127.0.0.1:${port}/`, async page => {
        await useGreeting(page)
        expect(await page.innerText('body')).toMatch(/^}}/)
      })
    } finally {
      await server.stop()
    }
  })
})

test('Jest', async () => {
  const project = toolchains.jest
  await prepare(project, 'jest.config.js')
  project.write('babel.config.js', "module.exports = { presets: ['@babel/preset-env'] }")
  const { stdout } = await project.tool('jest', ['--json', '--no-cache', '--runInBand'])
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 2 })
})
