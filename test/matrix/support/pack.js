'use strict'
// Packs the package once a run, so that the tests meet the files that users get.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.join(__dirname, '../../..')
// Outside the repository, whose node_modules would otherwise stand in for a missing dependency.
const HOME = path.join(os.tmpdir(), 'vue-template-compiler-native-matrix')
const TARBALL = path.join(HOME, 'package.tgz')

function pack() {
  fs.mkdirSync(HOME, { recursive: true })
  const output = execFileSync('npm', ['pack', ROOT, '--ignore-scripts', '--json'], { cwd: HOME })
  fs.renameSync(path.join(HOME, JSON.parse(output)[0].filename), TARBALL)
}

module.exports = Object.assign(pack, { HOME, ROOT, TARBALL })
