'use strict'
// Edits each block of a running app, under Vite's dev server.

const { setTimeout: pause } = require('node:timers/promises')
const { withFolderPage } = require('./support/browser')
const toolchains = require('./support/toolchains')
const { withDevPage } = require('./support/vite')

describe.each([
  ['5.0 and Vue 2.7', toolchains.vite5, true],
  ['6 and Vue 2.6.10', toolchains.vite6Vue26, false],
  ['7 and Vue 2.6.14', toolchains.vite7Vue26, false],
  ['8 and Vue 2.7', toolchains.vite8, true]
])('Vite %s', (_, project, hasSetup) => {
  let page

  async function edit(file, from, to) {
    const text = project.read(`src/${file}`)
    expect(text).toContain(from)
    // The watcher drops a change that follows another of the same file within 50 ms.
    await pause(100)
    project.write(`src/${file}`, text.replace(from, to))
  }

  const shows = text => page.getByText(text, { exact: true }).waitFor()
  const click = text => page.getByText(text, { exact: true }).click()
  const overlay = () => page.locator('vite-error-overlay')
  const hasStyle = (selector, name, value) =>
    page.waitForFunction(
      ([selector, name, value]) => getComputedStyle(document.querySelector(selector))[name] === value,
      [selector, name, value]
    )

  /** Runs `steps` on the app, and fails if the page was loaded again. */
  async function withApp(pathname, steps) {
    await withDevPage(project, { pathname }, async opened => {
      page = opened
      page.setDefaultTimeout(15_000)
      await page.waitForFunction(() => window.isConnected)
      await page.evaluate(() => (window.isSamePage = true))
      await steps()
      expect(await page.evaluate(() => window.isSamePage)).toBe(true)
    })
  }

  beforeAll(() => project.install())
  beforeEach(() => project.copy('test/slow/matrix/fixtures/vite-hot', '.'))

  test('keeps state for a template or a style, and starts again for a script or what it imports', () =>
    withApp('/', async () => {
      await click('count 0 by 1, first')
      await edit('Counter.vue', 'count {{', 'total {{')
      await shows('total 1 by 1, first')
      await edit('Counter.vue', 'rgb(1, 1, 1)', 'rgb(2, 2, 2)')
      await hasStyle('#counter', 'color', 'rgb(2, 2, 2)')
      await edit('Counter.vue', 'margin: 1px', 'margin: 2px')
      await hasStyle('#counter', 'margin', '2px')
      await edit('Counter.vue', '<note', '<style>#counter { padding: 3px }</style>\n<note')
      await hasStyle('#counter', 'padding', '3px')
      await shows('total 1 by 1, first')

      await edit('step.js', '1', '5')
      await click('total 0 by 5, first')
      await edit('Counter.vue', 'count: 0', 'count: 10')
      await click('total 10 by 5, first')
      await edit('Counter.vue', "'first'", "'second'")
      await shows('total 10 by 5, second')
      await edit('Label.vue', 'label', 'title')
      await shows('title functional')
    }))

  test('does the same for blocks in other files', () =>
    withApp('/', async () => {
      await click('outside 0')
      await edit('outside/template.html', 'outside {{', 'beyond {{')
      await shows('beyond 1')
      await edit('outside/style.css', '1px', '2px')
      await hasStyle('#outside', 'margin', '2px')
      await edit('outside/module.css', '1px', '2px')
      await hasStyle('#outside', 'padding', '2px')
      await shows('beyond 1')
      await edit('outside/script.js', '0', '10')
      await shows('beyond 10')
      await edit('outside/Outside.vue', './style.css"', './style.css" scoped')
      await page.waitForFunction(() => /data-v-/.test(document.querySelector('#outside').outerHTML))
      await hasStyle('#outside', 'margin', '2px')
    }))

  test('shows an error at its place, and recovers with the state', () =>
    withApp('/', async () => {
      await click('count 0 by 1, first')
      for (const [right, wrong, place] of [
        ['{{ count }}', '{{ count count }}', /Counter\.vue:2:\d+/],
        ['count: 0', 'count: 0 0', /Counter\.vue:9:27/],
        ['rgb(1, 1, 1) }', 'rgb(1, 1, 1)', /Counter\.vue:14:1/]
      ]) {
        await edit('Counter.vue', right, wrong)
        expect(await overlay().locator('.file').innerText()).toMatch(place)
        expect(await overlay().locator('.frame').innerText()).toContain(wrong)
        await edit('Counter.vue', wrong, right)
        await overlay().waitFor({ state: 'detached' })
        await shows('count 1 by 1, first')
      }
    }))

  test.each([
    ['template', '{{ count }}', '{{ count count }}'],
    ['style', 'rgb(1, 1, 1) }', 'rgb(1, 1, 1)']
  ])('recovers from an error that the %s had at the start', async (_, right, wrong) => {
    await edit('Counter.vue', right, wrong)
    await withDevPage(project, {}, async opened => {
      page = opened
      await overlay().waitFor()
      await edit('Counter.vue', wrong, right)
      await shows('count 0 by 1, first')
    })
  })

  test('builds the app', async () => {
    await project.tool('vite', ['build'])
    await withFolderPage(project.path('dist'), async opened => {
      page = opened
      await click('count 0 by 1, first')
      await shows('count 1 by 1, first')
      await shows('label functional')
      await hasStyle('#counter', 'color', 'rgb(1, 1, 1)')
      await hasStyle('#outside', 'padding', '1px')
    })
  })

  test('renders a component on a server', async () => {
    await project.tool('vite', ['build', '--ssr', 'src/server.js'])
    expect((await project.node(['dist/server.mjs'])).stdout).toMatch(
      /data-server-rendered.*count 0 by 1, first/
    )
  })

  if (hasSetup)
    test('follows <script setup>, and the type of its props', () =>
      withApp('/setup.html', async () => {
        await click('setup 0 first')
        await edit('setup/Typed.vue', 'setup {{', 'typed {{')
        await shows('typed 1 first')
        // The import has been unused, so setup() did not return it.
        await edit('setup/Typed.vue', 'typed {{', '{{ step }} typed {{')
        await shows('1 typed 0 first')
        await edit('setup/props.ts', 'first', 'second')
        await shows('1 typed 0 second')
      }))
})
