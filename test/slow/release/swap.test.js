'use strict'
// Follows the manual's swap with each package manager, in a project where a tool pins a compiler of its own.

const fs = require('node:fs')
const path = require('node:path')
const { oldNode } = require('../../support/projects/old-node')
const { Project } = require('../../support/projects/project')
const { blocksUnder, follow } = require('../../support/projects/recipes')
const { startRegistry } = require('../../support/projects/registry')
const { ROOT, TARBALL, temporaryFolder } = require('./support')

const PACKAGES = ['former-compiler', 'pins-the-compiler'].map(
  name => `test/slow/release/fixtures/packages/${name}`
)
const MANIFEST = {
  private: true,
  devDependencies: { 'pins-the-compiler': '1.0.0', 'vue-template-compiler': '2.6.10' }
}

let registry, env

beforeAll(async () => {
  registry = await startRegistry(TARBALL, PACKAGES)
  const managers = temporaryFolder()
  for (const name of ['pnpm', 'yarn'])
    fs.symlinkSync(path.join(ROOT, 'node_modules/.bin', name), path.join(managers, name))
  // In CI, pnpm would otherwise refuse to change its lockfile.
  env = {
    ...registry.env,
    npm_config_frozen_lockfile: 'false',
    PATH: managers + path.delimiter + process.env.PATH
  }
})
afterAll(() => registry?.close())

/** Which compilers the project and the tool get. */
async function compilersIn(project) {
  const script = "['vue-template-compiler', 'pins-the-compiler'].map(name => require(name).backend).join()"
  return (await project.node(['--print', script])).stdout.trim()
}

async function expectSwap(manager, blocks, node = process.execPath) {
  const project = new Project()
  project.nodeProgram = node
  project.makeFolder()
  project.write('package.json', JSON.stringify(MANIFEST))
  await project.shell(`${manager} install`, env)
  expect(await compilersIn(project)).toBe('former,former')
  await follow(project, blocks, env)
  expect(await compilersIn(project)).toBe('native,native')
}

test.each(['npm', 'pnpm'])('%s follows its recipe', manager => expectSwap(manager, blocksUnder(manager)))

test.each([14, 16])(
  'Yarn 1, which holds every dependency to its `engines`, follows its recipe on Node %d',
  async major => expectSwap('yarn', blocksUnder('Yarn 1'), await oldNode(major))
)
