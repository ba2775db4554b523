'use strict'
// An app pinned as vue-element-admin is: Vue 2.6.10, Vue CLI 4, vue-jest 3 and Jest 24, on Node 14 with npm 6.
// It follows the recipes with its caches warm, as its owner would.

const { oldNode } = require('../../support/projects/old-node')
const { blocksUnder, follow, writeFiles } = require('../../support/projects/recipes')
const { startRegistry } = require('../../support/projects/registry')
const { withFolderPage } = require('./support/browser')
const { admin } = require('./support/toolchains')
const { expectPluginAtWork, witness } = require('./support/witness')

const FALLBACK = 'docs/template-plugin.md'
const SNAPSHOTS = 'tests/unit/__snapshots__/components.spec.js.snap'
const OUR_CORE = '/build/Release/vtc.node'
const THE_REFERENCE = '/vue-template-compiler/build.js'

async function startAfresh() {
  await admin.installTools()
  admin.copy('test/slow/matrix/fixtures/admin', '.')
}

const build = () => witness(admin, 'vue-cli-service', ['build'])

/** The HTML after each step of a visit to the built app. */
async function visit() {
  const pages = []
  await withFolderPage(admin.path('dist'), async page => {
    const note = async text => {
      await page.getByText(text).first().waitFor()
      pages.push(await page.innerHTML('#app'))
    }
    await note('Panel: Untitled')
    expect(await page.locator('nav').evaluate(nav => getComputedStyle(nav).color)).toBe('rgb(1, 2, 3)')
    await page.getByRole('button', { name: 'OK' }).click()
    await note('Panel: 1 visits')
    await page.getByText('Orders').click()
    await note('$3.50')
    await page.getByText('Pay row 1').click()
    await note('paid')
    await page.getByPlaceholder('Search').pressSequentially('Coffee')
    await note('No data')
    await page.keyboard.press('Escape')
    await note('Cake')
  })
  return pages
}

async function runUnitTests(...flags) {
  const { stdout } = await admin.tool('vue-cli-service', ['test:unit', '--json', '--runInBand', ...flags])
  const { numPassedTests, snapshot } = JSON.parse(stdout)
  expect(numPassedTests).toBe(3)
  return snapshot
}

let registry, stockPages, stockSnapshots

beforeAll(async () => {
  admin.nodeProgram = await oldNode(14)
  registry = await startRegistry(admin.tarball)
  await startAfresh()
  expect((await build()).loaded).toContain(THE_REFERENCE)
  stockPages = await visit()
  await runUnitTests('--updateSnapshot')
  stockSnapshots = admin.read(SNAPSHOTS)
})
afterAll(() => registry?.close())

async function expectAsBefore() {
  expect(await visit()).toEqual(stockPages)
  admin.write(SNAPSHOTS, stockSnapshots)
  expect(await runUnitTests('--ci')).toMatchObject({ matched: 2, unmatched: 0 })
}

describe('the recipe for Vue CLI 4', () => {
  test('its commands install the alias, which builds, tests and renders as before', async () => {
    await follow(admin, blocksUnder('Vue CLI 4'), registry.env)
    const { loaded } = await build()
    expect(loaded).toContain(OUR_CORE)
    expect(loaded).toContain('templateLoader.js')
    expect(loaded).not.toContain(THE_REFERENCE)
    await expectAsBefore()
  })

  test('its vue.config.js adds the plugin to the alias', async () => {
    writeFiles(admin, blocksUnder('Vue CLI with the alias', FALLBACK))
    expectPluginAtWork(await build())
    expect(await visit()).toEqual(stockPages)
  })
})

test('the plugin alone builds, tests and renders as before', async () => {
  await startAfresh()
  await follow(admin, [...blocksUnder('Install'), ...blocksUnder('Vue CLI', FALLBACK)], registry.env)
  expectPluginAtWork(await build())
  await expectAsBefore()
})
