'use strict'
// Builds a Linux binary for dist/ with zig, which can link for an old glibc.

const fs = require('node:fs')
const path = require('node:path')
const { coreSources } = require('../core-sources')
const { ROOT, inDist, run } = require('./tools')

const OLDEST_GLIBC = '2.17'
const CPUS = { x64: 'x86_64', arm64: 'aarch64' }

/** @param {keyof typeof CPUS} arch */
async function buildNative(arch) {
  const [target] = JSON.parse(fs.readFileSync(path.join(ROOT, 'binding.gyp'), 'utf8')).targets
  const flags = [`--target=${CPUS[arch]}-linux-gnu.${OLDEST_GLIBC}`, '-fPIC', '-Isrc', ...target.cflags]
  const binding = path.join(ROOT, '.cache', `addon-${arch}.o`)
  fs.mkdirSync(path.dirname(binding), { recursive: true })
  // prettier-ignore
  await run('zig', [
    'c++', ...flags, '-std=c++17', '-fno-exceptions', '-fno-rtti', '-fno-threadsafe-statics',
    ...target.defines.map(name => `-D${name}`),
    `-I${require('node-api-headers').include_dir}`, `-I${require('node-addon-api').include_dir}`,
    '-c', 'src/binding/addon.cc', '-o', binding
  ])
  const binary = inDist(`linux-${arch}-glibc.node`)
  // Linked as C: all that the binding takes from the C++ library is new and delete, which Node has loaded.
  await run('zig', [
    'cc',
    ...flags,
    ...target.cflags_c,
    '-shared',
    '-s',
    binding,
    ...coreSources(),
    '-o',
    binary
  ])
  return binary
}

module.exports = { buildNative }
