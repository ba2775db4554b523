'use strict'
// Installs the tools that a fixture's lockfile names. Each set is installed once, and kept for later runs.

const { createHash } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')
const { keptFolder } = require('./kept-folder')
const { run, withNode } = require('./run')

const MANIFESTS = ['package.json', 'package-lock.json']

function copyManifests(fixture, folder) {
  for (const file of MANIFESTS) fs.copyFileSync(path.join(fixture, file), path.join(folder, file))
}

/** The folder in which a fixture's tools are kept. Tests may run them there, but must not write to it. */
function keptTools(fixture, node = process.execPath) {
  // The npm of an old Node can go on only from a tree that it has installed itself.
  const hash = createHash('sha1').update(node === process.execPath ? '' : node)
  for (const file of MANIFESTS) hash.update(fs.readFileSync(path.join(fixture, file)))
  return keptFolder(`${path.basename(fixture)}-${hash.digest('hex').slice(0, 10)}`, async folder => {
    copyManifests(fixture, folder)
    await run(
      folder,
      'npm',
      ['ci', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'],
      withNode(node)
    )
    // npm rewrites this one in place, which would reach through a hard link.
    fs.rmSync(path.join(folder, 'node_modules/.package-lock.json'), { force: true })
  })
}

/** Leaves a folder as `npm ci` would, in a second: the files are hard links to the kept ones. */
async function installTools(fixture, folder, node) {
  fs.mkdirSync(folder, { recursive: true })
  copyManifests(fixture, folder)
  await run(folder, 'cp', ['-al', path.join(await keptTools(fixture, node), 'node_modules'), '.'])
}

module.exports = { installTools, keptTools }
