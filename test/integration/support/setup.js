'use strict'
// Packs this package and installs it, under the reference's name, in each project.

const { exec } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { promisify } = require('node:util')
const { VUE_VERSIONS, folderOf } = require('./projects')
const teardown = require('./teardown')

const ROOT = path.join(__dirname, '../../..')
const APP = path.join(__dirname, '../fixtures/app')
const BINARY = 'build/Release/vtc.node'

const npm = (command, cwd) => promisify(exec)(`npm ${command} --ignore-scripts`, { cwd })

async function pack(destination) {
  await npm(`pack "${ROOT}"`, destination)
  return fs.readdirSync(destination).find(name => name.endsWith('.tgz'))
}

function manifestFor(version, tarball) {
  const manifest = require(path.join(APP, 'package.json'))
  const dependencies = {
    ...manifest.dependencies,
    vue: version,
    'vue-server-renderer': version,
    // npm installs a tarball under the name that it is given, as it does an `npm:` alias.
    'vue-template-compiler': `file:../${tarball}`
  }
  return JSON.stringify({ ...manifest, dependencies })
}

async function createProject(version, origin, tarball) {
  const folder = folderOf(version)
  fs.cpSync(origin, folder, { recursive: true, verbatimSymlinks: true })
  fs.writeFileSync(path.join(folder, 'package.json'), manifestFor(version, tarball))
  await npm('install --prefer-offline --no-audit --no-fund', folder)
  // The binary of this clone spares each project a build of its own.
  fs.cpSync(path.join(ROOT, BINARY), path.join(folder, 'node_modules/vue-template-compiler', BINARY))
}

module.exports = async function setup() {
  process.env.VTCN_PROJECTS = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-integration-')))
  try {
    const tarball = await pack(process.env.VTCN_PROJECTS)
    const [first, second] = VUE_VERSIONS
    await createProject(first, APP, tarball)
    // From a copy of the first, npm has only Vue to replace.
    await createProject(second, folderOf(first), tarball)
  } catch (error) {
    teardown()
    throw error
  }
}
