'use strict'
// Builds a Linux binary for dist/ with gcc, whose code is quicker here than clang's.

const fs = require('node:fs')
const { coreSources } = require('../core-sources')
const { compileCxx, target } = require('./gyp')
const { inDist, run } = require('./tools')

const OLDEST_GLIBC_MINOR = 17
const TRIPLES = { x64: 'x86_64-linux-gnu', arm64: 'aarch64-linux-gnu' }

/** The core takes only a few old functions from glibc, so a new system can link it for an old one. */
function checkGlibc(binary) {
  const minor = Math.max(...fs.readFileSync(binary, 'latin1').match(/(?<=GLIBC_2\.)\d+/g))
  if (minor > OLDEST_GLIBC_MINOR) throw new Error(`${binary} needs glibc 2.${minor}, which is too new.`)
}

/** @param {keyof typeof TRIPLES} arch */
async function buildNative(arch) {
  const flags = ['-fPIC', '-Isrc', '-U_FORTIFY_SOURCE', ...target.cflags]
  const binding = await compileCxx(TRIPLES[arch], 'src/binding/addon.cc', flags)
  const binary = inDist(`linux-${arch}-glibc.node`)
  // Linked as C: all that the binding takes from the C++ library is new and delete, which Node has loaded.
  const inputs = [binding, ...coreSources()]
  await run(`${TRIPLES[arch]}-gcc`, [...flags, ...target.cflags_c, '-shared', '-s', ...inputs, '-o', binary])
  checkGlibc(binary)
  return binary
}

module.exports = { buildNative }
