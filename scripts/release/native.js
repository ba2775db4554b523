'use strict'
// Builds a Linux binary for dist/ with gcc, whose code is quicker here than clang's.

const fs = require('node:fs')
const path = require('node:path')
const { coreSources } = require('../core-sources')
const { ROOT, inDist, run } = require('./tools')

const OLDEST_GLIBC_MINOR = 17
const TRIPLES = { x64: 'x86_64-linux-gnu', arm64: 'aarch64-linux-gnu' }

/** The core takes only a few old functions from glibc, so a new system can link it for an old one. */
function checkGlibc(binary) {
  const minor = Math.max(...fs.readFileSync(binary, 'latin1').match(/(?<=GLIBC_2\.)\d+/g))
  if (minor > OLDEST_GLIBC_MINOR) throw new Error(`${binary} needs glibc 2.${minor}, which is too new.`)
}

/** @param {keyof typeof TRIPLES} arch */
async function buildNative(arch) {
  const [target] = JSON.parse(fs.readFileSync(path.join(ROOT, 'binding.gyp'), 'utf8')).targets
  const flags = ['-fPIC', '-Isrc', '-U_FORTIFY_SOURCE', ...target.cflags]
  const binding = path.join(ROOT, '.cache', `addon-${arch}.o`)
  fs.mkdirSync(path.dirname(binding), { recursive: true })
  // prettier-ignore
  await run(`${TRIPLES[arch]}-g++`, [
    ...flags, '-fno-lto', '-std=c++17', '-fno-exceptions', '-fno-rtti', ...target.defines.map(name => `-D${name}`),
    `-I${require('node-api-headers').include_dir}`, `-I${require('node-addon-api').include_dir}`,
    '-c', 'src/binding/addon.cc', '-o', binding
  ])
  const binary = inDist(`linux-${arch}-glibc.node`)
  // Linked as C: all that the binding takes from the C++ library is new and delete, which Node has loaded.
  const inputs = [binding, ...coreSources()]
  await run(`${TRIPLES[arch]}-gcc`, [...flags, ...target.cflags_c, '-shared', '-s', ...inputs, '-o', binary])
  checkGlibc(binary)
  return binary
}

module.exports = { buildNative }
