'use strict'
// Builds the Windows binary for dist/ with MinGW-w64.

const { coreSources } = require('../core-sources')
const { compileCxx, target } = require('./gyp')
const { inDist, run } = require('./tools')

const TRIPLE = 'x86_64-w64-mingw32'
const PARTS_OF_WINDOWS = ['kernel32.dll', 'msvcrt.dll']

/** @param {string} object */
async function nodeApiFunctionsIn(object) {
  return (await run(`${TRIPLE}-nm`, ['--undefined-only', object])).match(/(?<=__imp_)(napi|node_api)_\w+/g)
}

/** Wine may find a library of the toolchain, which a user's Windows would not. */
async function checkImports(binary) {
  const headers = await run(`${TRIPLE}-objdump`, ['--private-headers', binary])
  const libraries = headers.match(/(?<=DLL Name: ).+/g)
  const foreign = libraries.find(name => !PARTS_OF_WINDOWS.includes(name.toLowerCase()))
  if (foreign) throw new Error(`${binary} needs ${foreign}, which is not a part of Windows.`)
}

async function buildWindows() {
  const flags = ['-Isrc', '-DBUILDING_NODE_EXTENSION', ...target.cflags]
  const binding = await compileCxx(TRIPLE, 'src/binding/addon.cc', flags)
  const functions = (await nodeApiFunctionsIn(binding)).map(name => `EACH(${name})`).join(' ')
  const host = await compileCxx(TRIPLE, 'scripts/release/windows-host.cc', [
    ...flags,
    `-DNODE_API_FUNCTIONS(EACH)=${functions}`
  ])
  const binary = inDist('win32-x64.node')
  // prettier-ignore
  await run(`${TRIPLE}-gcc`, [
    ...flags, ...target.cflags_c, '-shared', '-static', '-s', '-Wl,--no-insert-timestamp',
    binding, host, ...coreSources(), '-o', binary
  ])
  await checkImports(binary)
  return binary
}

module.exports = { buildWindows }
