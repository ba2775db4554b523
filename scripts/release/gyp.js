'use strict'
// The release's binaries are built without node-gyp, but by the settings of binding.gyp.

const fs = require('node:fs')
const path = require('node:path')
const { ROOT, run } = require('./tools')

const [target] = JSON.parse(fs.readFileSync(path.join(ROOT, 'binding.gyp'), 'utf8')).targets

// prettier-ignore
const CXX_FLAGS = [
  '-fno-lto', '-std=c++17', '-fno-exceptions', '-fno-rtti', ...target.defines.map(name => `-D${name}`),
  `-I${require('node-api-headers').include_dir}`, `-I${require('node-addon-api').include_dir}`
]

/**
 * @param {string} triple
 * @param {string} source
 * @param {string[]} flags
 * @returns {Promise<string>} the object file
 */
async function compileCxx(triple, source, flags) {
  const object = path.join(ROOT, '.cache', `${path.basename(source, '.cc')}-${triple}.o`)
  fs.mkdirSync(path.dirname(object), { recursive: true })
  await run(`${triple}-g++`, [...flags, ...CXX_FLAGS, '-c', source, '-o', object])
  return object
}

module.exports = { CXX_FLAGS, compileCxx, target }
