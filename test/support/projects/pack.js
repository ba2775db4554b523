'use strict'
// Packs the clone as a release is packed, but with the addon that is already built.

const fs = require('node:fs')
const path = require('node:path')
const { stage } = require('../../../scripts/release/stage')
const { run } = require('./run')

const ADDON = path.join(__dirname, '../../../build/Release/vtc.node')

/** @returns {Promise<string>} a tarball in `folder`, which holds its dependencies at their locked versions */
async function pack(folder) {
  const staged = path.join(folder, 'staged')
  stage(staged, [ADDON])
  const { stdout } = await run(folder, 'npm', ['pack', staged, '--json'])
  fs.rmSync(staged, { recursive: true })
  return path.join(folder, JSON.parse(stdout)[0].filename)
}

module.exports = { pack }
