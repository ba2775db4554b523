'use strict'
// Builds the WebAssembly modules with clang, lld, wasi-libc (for malloc and its like) and Binaryen.

const { coreSources } = require('../core-sources')
const { inDist, main, run } = require('./tools')

// The stack comes first in memory, so that an overflow would trap rather than overwrite data.
const STACK_BYTES = 8 << 20
const FIRST_HEAP_BYTES = 2 << 20
const LARGEST_MEMORY = 2 ** 32

const SOURCES = ['src/binding/wasm.c', ...coreSources()]

/**
 * @param {string} name
 * @param {string[]} features
 */
async function buildModule(name, features) {
  const output = inDist(name)
  // Given a plain -O3, clang would run wasm-opt by itself, with its inlining.
  // prettier-ignore
  await run('clang', [
    '--target=wasm32-wasi', `--sysroot=${process.env.WASI_SYSROOT ?? '/usr'}`, '-std=c11', '-Xclang', '-O3',
    '-flto', ...features, '-msign-ext', '-Wall', '-Wextra', '-Werror', '-nostartfiles', '-Isrc',
    '-Wl,--lto-O3,--no-entry,--stack-first', `-Wl,-z,stack-size=${STACK_BYTES}`,
    `-Wl,--initial-memory=${STACK_BYTES + FIRST_HEAP_BYTES},--max-memory=${LARGEST_MEMORY}`,
    ...SOURCES, '-o', output
  ])
  // prettier-ignore
  await run('wasm-opt', [
    output, '--strip-dwarf', '-O2', '--strip-producers', '-o', output,
    // Inlining would make the frames of recursive functions larger.
    '--one-caller-inline-max-function-size=0'
  ])
  return output
}

/** The second is for engines without SIMD, such as that of Node 14. */
const buildWasm = () =>
  Promise.all([buildModule('vtc.wasm', ['-msimd128']), buildModule('vtc-scalar.wasm', [])])

if (require.main === module) main(buildWasm)

module.exports = { buildWasm }
