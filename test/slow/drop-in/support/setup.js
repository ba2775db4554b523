'use strict'
// Makes each project as it is before the swap, then installs this package under the reference's name.

const fs = require('node:fs')
const path = require('node:path')
const { scratchFolder } = require('../../../support/projects/kept-folder')
const { pack } = require('../../../support/projects/pack')
const { run } = require('../../../support/projects/run')
const { installTools } = require('../../../support/projects/tools')
const { VUE_VERSIONS, folderOf } = require('./projects')
const teardown = require('./teardown')

const FIXTURES = path.join(__dirname, '../fixtures')
const FLAGS = ['--save-dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund']

async function createProject(version, tarball) {
  const folder = folderOf(version)
  await installTools(path.join(FIXTURES, 'tools', `vue-${version}`), folder)
  fs.cpSync(path.join(FIXTURES, 'app'), folder, { recursive: true })
  // npm installs a tarball under the name that it is given, as it does an `npm:` alias.
  await run(folder, 'npm', ['install', ...FLAGS, `vue-template-compiler@file:${tarball}`])
}

module.exports = async function setup() {
  process.env.VTCN_PROJECTS = scratchFolder()
  try {
    const tarball = await pack(process.env.VTCN_PROJECTS)
    for (const version of VUE_VERSIONS) await createProject(version, tarball)
  } catch (error) {
    teardown()
    throw error
  }
}
