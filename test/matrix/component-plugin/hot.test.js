'use strict'
// Edits under the two dev servers, seen in Chromium.

const { freePort, withPage } = require('../support/browser')
const { bundlers: project } = require('../support/toolchains')

const edit = (file, from, to) => project.write(`src/${file}`, project.read(`src/${file}`).replace(from, to))

function watcherOf(page) {
  const until = (test, argument) => page.waitForFunction(test, argument, { timeout: 30_000 })
  return {
    text: (id, text) => until(([id, text]) => document.getElementById(id)?.innerText === text, [id, text]),
    color: (id, color) =>
      until(([id, color]) => getComputedStyle(document.getElementById(id)).color === color, [id, color])
  }
}

async function editOneModule(page, { text, color }) {
  await page.click('#counter')
  edit('Counter.vue', 'Counter:', 'Total:')
  await text('counter', 'Total: 1 clicks')

  edit('Counter.vue', 'rgb(1, 1, 1)', 'rgb(2, 2, 2)')
  await color('counter', 'rgb(2, 2, 2)')
  await page.click('#counter')
  await text('counter', 'Total: 2 clicks')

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

test.each([
  ['rspack', 'cheap-module-source-map'],
  ['rspack', 'eval'],
  ['webpack', 'eval-source-map'],
  ['webpack', 'eval']
])('%s serve, with the devtool %s', async (tool, devtool) => {
  await project.install()
  project.copy('test/matrix/fixtures/hot', '.')
  project.copy('test/matrix/fixtures/languages/tsconfig.json', 'tsconfig.json')
  const port = await freePort()
  const args = ['serve', '--config', 'serve.config.js', '--devtool', devtool, '--port', port]
  const server = await project.start(tool, args, /compiled/)
  try {
    await withPage(`http://127.0.0.1:${port}/`, async page => {
      const watcher = watcherOf(page)
      await page.evaluate(() => (window.isFirstLoad = true))
      for (const step of [editOneModule, editBlocksApart, editParent]) await step(page, watcher)
      expect(await page.evaluate(() => window.isFirstLoad)).toBe(true)
      await breakScript(page, watcher)
    })
  } finally {
    await server.stop()
  }
})
