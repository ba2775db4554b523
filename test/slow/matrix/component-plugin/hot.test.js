'use strict'
// Edits under the dev servers, seen in Chromium.

const { oldNode } = require('../../../support/projects/old-node')
const { blocksUnder, writeFiles } = require('../../../support/projects/recipes')
const { freePort, withPage } = require('../support/browser')
const { admin, bundlers, nuxt } = require('../support/toolchains')

let project

const edit = (file, from, to) => project.write(`src/${file}`, project.read(`src/${file}`).replace(from, to))

function watcherOf(page) {
  const until = (test, argument) => page.waitForFunction(test, argument, { timeout: 30_000 })
  return {
    text: (id, text) => until(([id, text]) => document.getElementById(id)?.innerText === text, [id, text]),
    color: (id, color) =>
      until(([id, color]) => getComputedStyle(document.getElementById(id)).color === color, [id, color])
  }
}

async function editTemplateAndStyle(page, { text, color }) {
  await page.click('#counter')
  edit('Counter.vue', 'Counter:', 'Total:')
  await text('counter', 'Total: 1 clicks')

  edit('Counter.vue', 'rgb(1, 1, 1)', 'rgb(2, 2, 2)')
  await color('counter', 'rgb(2, 2, 2)')
  await page.click('#counter')
  await text('counter', 'Total: 2 clicks')
}

async function editScriptAfterError(page, { text }) {
  const failed = page.waitForEvent('console', message => message.text().includes('Counter.vue:2:'))
  edit('Counter.vue', '{{ count }}', '{{ count count }}')
  await failed
  edit('Counter.vue', 'Total: {{ count count }}', 'Mended: {{ count }}')
  await text('counter', 'Mended: 2 clicks')

  edit('Counter.vue', 'count: 0', 'count: 10')
  await text('counter', 'Mended: 10 clicks')

  await page.click('#counter')
  edit('unit.js', 'clicks', 'taps')
  edit('Counter.vue', 'Mended:', 'Both:')
  await text('counter', 'Both: 10 taps')
}

async function editBlocksApart(page, { text, color }) {
  await page.click('#apart')
  edit('Apart.vue', 'Apart:', 'Pug:')
  await text('apart', 'Pug: 1 first')

  edit('Apart.vue', /plain([^]*)plain \{\n.*/, 'bold$1bold {\n  color: rgb(3, 3, 3);')
  await color('apart', 'rgb(3, 3, 3)')
  await text('apart', 'Pug: 1 first')

  edit('props.ts', 'first', 'second')
  await text('apart', 'Pug: 0 second')
}

/** Its children have been replaced by now, which is no reason to make the parent again. */
async function editParent(page, { text }) {
  await page.click('#apart')
  edit('Badge.vue', '>Badge', '>Medal')
  await text('badge', 'Medal')
  edit('App.vue', '</main>', '<b id="added">Added</b></main>')
  await text('added', 'Added')
  await text('apart', 'Pug: 1 second')
}

async function breakScript(page, { text }) {
  const failed = page.waitForEvent('console', message => message.text().includes('count: ,'))
  edit('Counter.vue', 'count: 10,', 'count: ,')
  await failed
  edit('Counter.vue', 'count: ,', 'count: 20,')
  await text('counter', 'Both: 20 taps')
}

async function withServer(tool, args, use) {
  const port = await freePort()
  const server = await project.start(
    tool,
    ['serve', ...args, '--host', '127.0.0.1', '--port', port],
    /compiled|App running/
  )
  try {
    await withPage(`http://127.0.0.1:${port}/`, async page => {
      await page.evaluate(() => (window.isFirstLoad = true))
      await use(page, watcherOf(page), server)
    })
  } finally {
    await server.stop()
  }
}

test.each([
  ['rspack', 'cheap-module-source-map'],
  ['rspack', 'eval'],
  ['webpack', 'eval-source-map'],
  ['webpack', 'eval']
])('%s serve, with the devtool %s', async (tool, devtool) => {
  project = bundlers
  await project.install()
  project.copy('test/slow/matrix/fixtures/hot', '.')
  project.copy('test/slow/matrix/fixtures/languages/tsconfig.json', 'tsconfig.json')
  await withServer(tool, ['--config', 'serve.config.js', '--devtool', devtool], async (page, watcher) => {
    for (const step of [editTemplateAndStyle, editScriptAfterError, editBlocksApart, editParent])
      await step(page, watcher)
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true)
    await breakScript(page, watcher)
  })
})

test('Vue CLI 4, with webpack 4 and Vue 2.6', async () => {
  project = admin
  project.nodeProgram = await oldNode(14)
  await project.install()
  project.copy('test/slow/matrix/fixtures/hot/src', 'src')
  edit('main.js', './App.vue', './Counter.vue')
  writeFiles(project, blocksUnder('Vue CLI'))
  await withServer('vue-cli-service', [], async (page, watcher, server) => {
    await editTemplateAndStyle(page, watcher)
    // Its client prints nothing.
    const failed = server.printed(/Counter\.vue:2:/)
    edit('Counter.vue', '{{ count }}', '{{ count count }}')
    await failed
    edit('Counter.vue', '{{ count count }}', '{{ count }}!')
    await watcher.text('counter', 'Total: 2! clicks')
    edit('Counter.vue', '}}!', '}}')
    edit('unit.js', 'clicks', 'taps')
    await watcher.text('counter', 'Total: 0 taps')
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true)
  })
})

test("Nuxt 2's dev server, in the page and on the server", async () => {
  project = nuxt
  await project.install()
  project.copy('test/slow/matrix/fixtures/hot/src', 'src')
  project.write(
    'pages/index.vue',
    `<template><counter /></template>
    <script>import Counter from '../src/Counter.vue'\nexport default { components: { Counter } }</script>`
  )
  writeFiles(project, blocksUnder('Nuxt 2'))
  const port = await freePort()
  const url = `http://127.0.0.1:${port}/`
  const server = await project.start(
    'nuxt',
    ['dev', '--hostname', '127.0.0.1', '--port', port],
    /Waiting for file changes/
  )
  try {
    await withPage(url, async page => {
      await page.waitForFunction(() => (window.isFirstLoad = Boolean(window.$nuxt)))
      const watcher = watcherOf(page)
      await editTemplateAndStyle(page, watcher)
      edit('Counter.vue', 'count: 0', 'count: 10')
      await watcher.text('counter', 'Total: 10 clicks')
      expect(await page.evaluate(() => window.isFirstLoad)).toBe(true)
    })
    let served = ''
    for (let tries = 0; tries < 100 && !served.includes('Total: 10'); tries++) {
      await new Promise(resolve => setTimeout(resolve, 200))
      served = await (await fetch(url)).text()
    }
    expect(served).toMatch(/rgb\(2, 2, 2\)[^]*Total: 10 clicks/)
  } finally {
    await server.stop()
  }
})
