'use strict'
// Builds the WebAssembly modules with clang, lld, wasi-libc (for malloc and its like) and Binaryen.

const fs = require('node:fs')
const path = require('node:path')
const { coreSources } = require('../core-sources')
const { ROOT, inDist, main, run } = require('./tools')

// The stack comes first in memory, so that an overflow would trap rather than overwrite data.
const STACK_BYTES = 8 << 20
const FIRST_HEAP_BYTES = 2 << 20
const LARGEST_MEMORY = 2 ** 32

const SOURCES = ['src/binding/wasm.c', ...coreSources()]

/**
 * @param {string} output
 * @param {string[]} features
 */
async function buildModule(output, features) {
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
  Promise.all([buildModule(inDist('vtc.wasm'), ['-msimd128']), buildModule(inDist('vtc-scalar.wasm'), [])])

/** It ships only inside browser.js, which compiles nothing but templates. */
function buildBrowserWasm() {
  const output = path.join(ROOT, '.cache/vtc-browser.wasm')
  fs.mkdirSync(path.dirname(output), { recursive: true })
  return buildModule(output, ['-DVTC_TEMPLATES_ONLY'])
}

if (require.main === module) main(buildWasm)

module.exports = { buildBrowserWasm, buildWasm }
