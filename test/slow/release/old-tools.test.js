'use strict'
// The release, under its alias, on the oldest Node, Jest and webpack that the manual names.

const fs = require('node:fs')
const path = require('node:path')
const { name } = require('../../../package.json')
const { generateInput } = require('../../support/compile-input')
const { oldNode } = require('../../support/projects/old-node')
const { Project } = require('../../support/projects/project')
const { run } = require('../../support/projects/run')
const { keptTools } = require('../../support/projects/tools')
const { Random } = require('../../support/random')
const { ROOT, TARBALL, temporaryFolder } = require('./support')

const BACKENDS = ['native', 'wasm']
const fixture = tools => path.join(__dirname, 'fixtures/tools', tools)
const app = new Project(fixture('webpack4'), TARBALL, 'vue-template-compiler')

const printed = async output => JSON.parse((await output).stdout)

/** What the app prints on today's Node. */
let expected
const expectedOn = backend => ({ ...expected, compiled: { ...expected.compiled, backend } })

beforeAll(async () => {
  await app.install()
  app.copy('test/slow/release/fixtures/old-app', '.')
  const inputs = Array.from({ length: 100 }, (_, seed) => generateInput(new Random(seed)))
  app.write('inputs.json', JSON.stringify(inputs))
  // webpack 4 hashes with MD4.
  expected = await printed(app.node(['--openssl-legacy-provider', 'print.js']))
  app.write('expected.json', JSON.stringify(expected))
  app.nodeProgram = await oldNode(14)
})

test('the results that the others are held to are right', () => {
  expect(expected.compiled).toMatchObject({
    backend: 'native',
    fallback: 'aOK',
    runtime: '42!',
    deep: expect.stringMatching(/^with\(this\)\{return (\(a\)\?_c\('b',\[){999}/),
    hooked: { tags: ['li', 'ul'] },
    module: { code: expect.stringContaining('_vm.a?.b'), errors: [] },
    pug: { code: expect.stringContaining('_vm._s(_vm.a)'), errors: [] }
  })
  expect(expected.built.problems).toEqual([])
  expect(expected.built.texts.map(texts => texts.join(''))).toEqual(['}}1OK', '42OK'])
})

describe.each([14, 16])('Node %d', major => {
  test.each(BACKENDS)('runs the %s backend', async VTCN_BACKEND => {
    const output = run(app.folder, await oldNode(major), ['print.js'], { VTCN_BACKEND })
    expect(await printed(output)).toEqual(expectedOn(VTCN_BACKEND))
  })

  test('is too old for vtcn, which says so and fails', async () => {
    const output = run(app.folder, await oldNode(major), [
      'node_modules/vue-template-compiler/lib/cli/vtcn.js'
    ])
    await expect(output).rejects.toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^vtcn: Node ${major}\\.\\S+ is too old.*\\n$`))
    })
  })
})

describe.each([
  [24, () => keptTools(fixture('jest24')), () => oldNode(14)],
  [26, () => keptTools(fixture('jest26')), () => oldNode(14)],
  [29, () => ROOT, () => process.execPath]
])('Jest %d', (_, home, node) => {
  test.each([
    ['native', ['compiler', 'jsdom', 'webpack'], 6],
    ['wasm', ['compiler', 'jsdom'], 5]
  ])('runs the %s backend, in its node and jsdom environments', async (VTCN_BACKEND, specs, tests) => {
    const modules = path.join(await home(), 'node_modules')
    const config = {
      testEnvironment: 'node',
      roots: ['specs'],
      testMatch: specs.map(spec => `<rootDir>/specs/${spec}.js`),
      cacheDirectory: '<rootDir>/.cache',
      transform: {}
    }
    const program = await node()
    const flags = program === process.execPath ? ['--openssl-legacy-provider'] : []
    const args = [path.join(modules, 'jest/bin/jest.js'), '--json', '-i', '--config', JSON.stringify(config)]
    const report = await printed(run(app.folder, program, [...flags, ...args], { VTCN_BACKEND }))
    expect(report).toMatchObject({ success: true, numPassedTests: tests })
  })
})

describe('webpack 4, bundling for Node', () => {
  const bundle = async entry => expect(await printed(app.node(['bundle.js', entry]))).toEqual([])

  test('gives no warning, and a program that works on both backends', async () => {
    await bundle('./print.js')
    for (const VTCN_BACKEND of BACKENDS)
      expect(await printed(app.node(['bundled/main.js'], { VTCN_BACKEND }))).toEqual(expectedOn(VTCN_BACKEND))
  })

  // Without a target, mochapack bundles for the web, and so gets browser.js.
  test.each([
    ['node', 'native'],
    ['web', 'wasm']
  ])('works in mochapack with the target %s', async (target, backend) => {
    app.write('webpack.config.js', `module.exports = { mode: 'development', target: '${target}' }`)
    const { stdout } = await app.tool('mochapack', ['--timeout', '60000', 'specs/mocha.js'])
    expect(stdout).toMatch(new RegExp(`Compiled successfully[^]*the ${backend} backend[^]*1 passing`))
  })

  describe('a bundle of the package under its own name', () => {
    const [elsewhere, program] = [temporaryFolder(), () => app.path('bundled/main.js')]

    beforeAll(async () => {
      await app.unpack(name)
      app.remove('node_modules/vue-template-compiler')
      app.write('own-name.js', `console.log(require('${name}').compile('<p><slot>OK</slot></p>').render)`)
      await bundle('./own-name.js')
      fs.copyFileSync(program(), path.join(elsewhere, 'main.js'))
    })

    test('finds the package and its Vue from its own folder, or from the working folder', async () => {
      const stdout = `with(this){return _c('p',[_t("default",[_v("OK")])],2)}\n`
      expect(await run(elsewhere, app.nodeProgram, [program()])).toMatchObject({ stdout })
      expect(await app.node([path.join(elsewhere, 'main.js')])).toMatchObject({ stdout })
    })

    test('says so when the package is not there, or is another release', async () => {
      const message = `needs ${name} 2.7.`
      await expect(run(elsewhere, app.nodeProgram, ['main.js'])).rejects.toThrow(message)
      const manifest = `node_modules/${name}/package.json`
      app.write(manifest, app.read(manifest).replace('"version": "2.', '"version": "9.'))
      await expect(app.node([program()])).rejects.toThrow(message)
    })
  })
})
