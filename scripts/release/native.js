'use strict'
// Builds a Linux binary for dist/ with gcc, whose code is quicker here than clang's.

const fs = require('node:fs')
const path = require('node:path')
const { coreSources } = require('../core-sources')
const { compileCxx, target } = require('./gyp')
const { ROOT, inDist, run } = require('./tools')

const OLDEST_GLIBC_MINOR = 17
const TRAIN = path.join(__dirname, 'train.js')
// Code that the training did not reach is still optimized for speed.
const USE_PROFILE = ['-fprofile-use', '-fprofile-partial-training', '-Werror=missing-profile']
const TRIPLES = { x64: 'x86_64-linux-gnu', arm64: 'aarch64-linux-gnu' }

/** The core takes only a few old functions from glibc, so a new system can link it for an old one. */
function checkGlibc(binary) {
  const minor = Math.max(...fs.readFileSync(binary, 'latin1').match(/(?<=GLIBC_2\.)\d+/g))
  if (minor > OLDEST_GLIBC_MINOR) throw new Error(`${binary} needs glibc 2.${minor}, which is too new.`)
}

/**
 * gcc finds a profile by the name of its object, and several sources have the same base name.
 * @param {string} gcc
 * @param {string} folder
 * @param {string[]} flags
 */
async function compileCore(gcc, folder, flags) {
  const objects = []
  for (const source of coreSources()) {
    objects.push(path.join(folder, `${source.replaceAll('/', '-')}.o`))
    await run(gcc, [...flags, '-c', source, '-o', objects.at(-1)])
  }
  return objects
}

/**
 * @param {keyof typeof TRIPLES} arch
 * @param {string} [trainer] a Node for that processor. With one, a profile guides the build
 */
async function buildNative(arch, trainer) {
  const gcc = `${TRIPLES[arch]}-gcc`
  const flags = ['-fPIC', '-Isrc', '-U_FORTIFY_SOURCE', ...target.cflags]
  const binding = await compileCxx(TRIPLES[arch], 'src/binding/addon.cc', flags)
  const folder = path.join(ROOT, '.cache', `objects-${arch}`)
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(folder)

  // Linked as C: all that the binding takes from the C++ library is new and delete, which Node has loaded.
  async function build(binary, extraFlags) {
    const all = [...flags, ...target.cflags_c, ...extraFlags]
    await run(gcc, [...all, '-shared', '-s', binding, ...(await compileCore(gcc, folder, all)), '-o', binary])
    return binary
  }

  if (trainer)
    await run(trainer, [TRAIN, await build(path.join(folder, 'counting.node'), ['-fprofile-generate'])])
  const binary = await build(inDist(`linux-${arch}-glibc.node`), trainer ? USE_PROFILE : [])
  checkGlibc(binary)
  return binary
}

module.exports = { buildNative }
