'use strict'
// The release's binaries are built without node-gyp, but by the settings of binding.gyp.

const fs = require('node:fs')
const path = require('node:path')
const { ROOT, run } = require('./tools')

const [target] = JSON.parse(fs.readFileSync(path.join(ROOT, 'binding.gyp'), 'utf8')).targets

/**
 * @param {string} triple
 * @param {string} source
 * @param {string[]} flags
 * @returns {Promise<string>} the object file
 */
async function compileCxx(triple, source, flags) {
  const object = path.join(ROOT, '.cache', `${path.basename(source, '.cc')}-${triple}.o`)
  fs.mkdirSync(path.dirname(object), { recursive: true })
  // prettier-ignore
  await run(`${triple}-g++`, [
    ...flags, '-fno-lto', '-std=c++17', '-fno-exceptions', '-fno-rtti', ...target.defines.map(name => `-D${name}`),
    `-I${require('node-api-headers').include_dir}`, `-I${require('node-addon-api').include_dir}`,
    '-c', source, '-o', object
  ])
  return object
}

module.exports = { compileCxx, target }
