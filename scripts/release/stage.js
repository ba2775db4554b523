'use strict'
// Lays out the release package: the project's files and what was built, with nothing that runs on install.

const fs = require('node:fs')
const path = require('node:path')
const manifest = require('../../package.json')
const lock = require('../../package-lock.json')
const { ROOT } = require('./tools')

// npm and pnpm run node-gyp for any package that has binding.gyp at its top.
const BUILD_INPUTS = ['binding.gyp', 'scripts/core-sources.js', 'src']

// They travel in the tarball, so that installing it needs no registry.
const DEPENDENCIES = Object.keys(lock.packages).filter(folder => folder && !lock.packages[folder].dev)

/**
 * @param {string} folder
 * @param {string[]} built absolute paths inside the project
 */
function stage(folder, built) {
  const copy = (file, into) =>
    fs.cpSync(path.join(ROOT, file), path.join(folder, into, file), { recursive: true })
  fs.rmSync(folder, { recursive: true, force: true })
  for (const file of [...manifest.files, 'LICENSE', 'README.md', ...DEPENDENCIES]) {
    copy(file, BUILD_INPUTS.includes(file) ? 'source' : '.')
  }
  for (const file of built) copy(path.relative(ROOT, file), '.')
  const released = {
    ...manifest,
    bundleDependencies: Object.keys(manifest.dependencies),
    scripts: { build: `${manifest.scripts.build} --directory source` }
  }
  for (const field of ['files', 'devDependencies', 'jest']) delete released[field]
  fs.writeFileSync(path.join(folder, 'package.json'), `${JSON.stringify(released, null, 2)}\n`)
}

module.exports = { stage }
