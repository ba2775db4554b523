'use strict'
// Builds dist/vtc.wasm with clang, lld and wasi-libc, of which only malloc and memcpy are used.

const { coreSources } = require('../core-sources')
const { inDist, main, run } = require('./tools')

// The stack comes first in memory, so that an overflow would trap rather than overwrite data.
const STACK_BYTES = 2 << 20
const LARGEST_MEMORY = 2 ** 32

async function buildWasm() {
  const sources = coreSources().filter(file => file !== 'src/base/escape.c')
  const output = inDist('vtc.wasm')
  // prettier-ignore
  await run('clang', [
    '--target=wasm32-wasi', `--sysroot=${process.env.WASI_SYSROOT ?? '/usr'}`, '-std=c11', '-O3', '-flto',
    '-msimd128', '-msign-ext', '-Wall', '-Wextra', '-Werror', '-nostartfiles', '-Isrc',
    '-Wl,--no-entry,--strip-all,--stack-first', `-Wl,-z,stack-size=${STACK_BYTES}`,
    `-Wl,--initial-memory=${2 * STACK_BYTES},--max-memory=${LARGEST_MEMORY}`,
    'src/binding/wasm.c', ...sources, '-o', output
  ])
  return output
}

if (require.main === module) main(buildWasm)

module.exports = { buildWasm }
