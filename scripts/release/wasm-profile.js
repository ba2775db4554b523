'use strict'
// Counts the core's branches for the WebAssembly build. clang counts by the source, so a native run will do.

const fs = require('node:fs')
const path = require('node:path')
const { coreSources } = require('../core-sources')
const { CXX_FLAGS } = require('./gyp')
const { ROOT, run } = require('./tools')

const FOLDER = path.join(ROOT, '.cache/wasm-profile')

/** @returns {Promise<string>} the profile's path */
async function makeWasmProfile() {
  fs.rmSync(FOLDER, { recursive: true, force: true })
  fs.mkdirSync(FOLDER, { recursive: true })
  const [binding, binary, counts, profile] = ['addon.o', 'counting.node', 'counts', 'profile'].map(name =>
    path.join(FOLDER, name)
  )
  const flags = ['-O1', '-fPIC', '-Isrc']
  await run('clang++', [...flags, ...CXX_FLAGS, '-c', 'src/binding/addon.cc', '-o', binding])
  // prettier-ignore
  await run('clang', [
    ...flags, '-std=c11', `-fprofile-instr-generate=${counts}`, '-shared', binding, ...coreSources(), '-o', binary
  ])
  await run(process.execPath, [path.join(__dirname, 'train.js'), binary])
  await run('llvm-profdata', ['merge', counts, '-o', profile])
  return profile
}

module.exports = { makeWasmProfile }
