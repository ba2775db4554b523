'use strict'
// Follows the guide as it is written, on the admin app with all that the guide speaks of.

const { once } = require('node:events')
const http = require('node:http')
const { oldNode } = require('../../support/projects/old-node')
const { blocksUnder, follow, writeFiles } = require('../../support/projects/recipes')
const { startRegistry } = require('../../support/projects/registry')
const { freePort, withFolderPage, withPage } = require('./support/browser')
const { admin } = require('./support/toolchains')

const guide = heading => blocksUnder(heading, 'docs/vue-cli-to-rsbuild.md')

/** What a visitor sees. The names of classes and scopes are each tool's own. */
const look = page =>
  page.evaluate(() => ({
    title: document.title,
    icon: document.querySelector('link[rel=icon]').getAttribute('href'),
    text: document.querySelector('#app').textContent,
    elements: Array.from(document.querySelectorAll('#app *'), element => {
      const { color, padding } = getComputedStyle(element)
      const { width, height } = element.getBoundingClientRect()
      return [element.localName, color, padding, width, height].join(' ')
    })
  }))

async function visit(page) {
  const seen = []
  async function note(text) {
    await page.getByText(text).first().waitFor()
    await page.locator('img').evaluate(image => image.decode())
    seen.push(await look(page))
  }
  await note('Panel: Untitled')
  await page.getByText('Orders').click()
  await page.getByText('Pay row 1').click()
  await note('paid')
  await page.evaluate(() => (location.hash = '/features'))
  await note('from a component')
  return seen
}

async function visitBuilt() {
  await admin.shell('npm run build')
  let seen
  await withFolderPage(admin.path('dist'), async page => (seen = await visit(page)))
  return seen
}

async function visitServed(tool, command, ready, afterwards = async () => {}) {
  const port = await freePort()
  const server = await admin.start(tool, [command, '--host', '127.0.0.1', '--port', port], ready)
  let seen
  try {
    await withPage(`http://127.0.0.1:${port}/`, async page => {
      seen = await visit(page)
      await page.getByRole('button', { name: 'Ask' }).click()
      await page.getByText('The backend got /stock').waitFor()
      await afterwards(page)
    })
  } finally {
    await server.stop()
  }
  return seen
}

async function runUnitTests(flag) {
  const { stdout } = await admin.shell(`npm run --silent test:unit -- --json --runInBand ${flag}`)
  return JSON.parse(stdout)
}

const backend = http.createServer(({ url }, response) => response.end(`The backend got ${url}`))
const before = {}

beforeAll(async () => {
  await once(backend.listen(0, '127.0.0.1'), 'listening')
  admin.nodeProgram = await oldNode(14)
  await admin.installTools()
  for (const fixture of ['admin', 'migration']) admin.copy(`test/slow/matrix/fixtures/${fixture}`, '.')
  admin.write('.env.local', `VUE_APP_BACKEND=http://127.0.0.1:${backend.address().port}`)
  before.built = await visitBuilt()
  before.served = await visitServed('vue-cli-service', 'serve', /App running/)
  before.tests = await runUnitTests('--updateSnapshot')

  admin.nodeProgram = process.execPath
  const [removal, ours, tools] = guide('Packages')
  await follow(admin, [removal])
  const registry = await startRegistry(admin.tarball)
  await follow(admin, [ours], registry.env).finally(registry.close)
  await follow(admin, [tools])
  writeFiles(admin, [...guide('The build'), ...guide('Jest')])
  for (const file of ['vue.config.js', 'dist']) admin.remove(file)
})
afterAll(() => backend.close())

test('the app uses what the guide speaks of', () => {
  const { title, icon, text, elements } = before.built[2]
  expect([title, icon]).toEqual(['Shop: Admin', '/favicon.svg'])
  expect(text).toMatch(/live at \/, no secret.*\/shop\/stock dGVh.*#bfcbd9 210px/s)
  expect(before.served[2].text).toContain('at home')
  for (const start of ['b rgb(4,', 'i rgb(7,', 'u rgb(10,', 's rgb(13,', 'use rgb(0, 0, 0) 0px 30 20'])
    expect(elements).toContainEqual(expect.stringContaining(start))
})

test('the built app looks as before', async () => {
  expect(await visitBuilt()).toEqual(before.built)
})

test('so does the served one, whose proxy works, and which keeps its state over an edit', async () => {
  const seen = await visitServed('rsbuild', 'dev', /ready +built/, async page => {
    const file = 'src/views/Features.vue'
    admin.write(file, admin.read(file).replace('{{ answer }}', 'Edited: {{ answer }}'))
    await page.getByText('Edited: The backend got /stock').waitFor()
  })
  expect(seen).toEqual(before.served)
})

test('the unit tests pass, with their snapshots', async () => {
  expect(before.tests.numPassedTests).toBe(4)
  expect(await runUnitTests('--ci')).toMatchObject({ numPassedTests: 4, snapshot: { matched: 2 } })
})
