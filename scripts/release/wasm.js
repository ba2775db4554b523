'use strict'
// Builds the WebAssembly modules with clang, lld, wasi-libc (for malloc and its like) and Binaryen.

const fs = require('node:fs')
const path = require('node:path')
const { parseArgs } = require('node:util')
const { coreSources } = require('../core-sources')
const { ROOT, inDist, main, run } = require('./tools')
const { makeWasmProfile } = require('./wasm-profile')

// The stack comes first in memory, so that an overflow would trap rather than overwrite data.
const STACK_BYTES = 8 << 20
const FIRST_HEAP_BYTES = 2 << 20
const LARGEST_MEMORY = 2 ** 32

const SOURCES = ['src/binding/wasm.c', 'src/binding/wasm_memcpy.c', ...coreSources()]

// An engine compiles a function when it is first called, in a time that goes by its size. So only the hottest
// calls are inlined, and what is seldom run moves to functions of its own. Cutoffs are millionths of all counts.
const BY_PROFILE = [
  '-hot-cold-split',
  '-profile-summary-cutoff-hot=950000',
  '-profile-summary-cutoff-cold=990000',
  '-hot-callsite-threshold=500'
]

/** @param {string} profile */
const guidedBy = profile => [
  `-fprofile-instr-use=${profile}`,
  // The few functions that differ from the native ones have no counts.
  '-Wno-profile-instr-out-of-date',
  '-Wno-profile-instr-unprofiled',
  ...BY_PROFILE.flatMap(option => ['-mllvm', option, `-Wl,-mllvm,${option}`])
]

/**
 * @param {string} output
 * @param {string[]} features
 * @param {string} [profile]
 */
async function buildModule(output, features, profile) {
  // Given a plain -Os, clang would run wasm-opt by itself, with its inlining.
  // prettier-ignore
  await run('clang', [
    '--target=wasm32-wasi', `--sysroot=${process.env.WASI_SYSROOT ?? '/usr'}`, '-std=c11', '-Xclang', '-Os',
    '-flto', ...features, '-msign-ext', '-Wall', '-Wextra', '-Werror', '-nostartfiles', '-Isrc',
    '-Wl,--lto-O2,--no-entry,--stack-first', `-Wl,-z,stack-size=${STACK_BYTES}`,
    `-Wl,--initial-memory=${STACK_BYTES + FIRST_HEAP_BYTES},--max-memory=${LARGEST_MEMORY}`,
    ...(profile ? guidedBy(profile) : []), ...SOURCES, '-o', output
  ])
  // prettier-ignore
  await run('wasm-opt', [
    output, '--strip-dwarf', '-O2', '--strip-producers', '-o', output,
    // The first kilobyte is the far end of the stack, so a small offset can become part of its load or store.
    '--low-memory-unused',
    // Inlining would make the frames of recursive functions larger.
    '--one-caller-inline-max-function-size=0'
  ])
  return output
}

/**
 * The second is for engines without SIMD, such as that of Node 14.
 * @param {string} [profile]
 */
const buildWasm = profile =>
  Promise.all([
    buildModule(inDist('vtc.wasm'), ['-msimd128'], profile),
    buildModule(inDist('vtc-scalar.wasm'), [], profile)
  ])

/**
 * It ships only inside browser.js, which compiles nothing but templates.
 * @param {string} [profile]
 */
function buildBrowserWasm(profile) {
  const output = path.join(ROOT, '.cache/vtc-browser.wasm')
  fs.mkdirSync(path.dirname(output), { recursive: true })
  return buildModule(output, ['-DVTC_TEMPLATES_ONLY'], profile)
}

if (require.main === module) {
  main(async () => {
    const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values
    await buildWasm(quick ? undefined : await makeWasmProfile())
  })
}

module.exports = { buildBrowserWasm, buildWasm }
