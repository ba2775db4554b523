'use strict'
// What WebAssembly needs from Node. The browser bundle has lib/browser/platform.js in its place.

const fs = require('node:fs')
const path = require('node:path')

/** @returns {BufferSource} */
const readModule = () => fs.readFileSync(path.join(__dirname, '../../../dist/vtc.wasm'))

/**
 * Moves strings in and out of memory, unit for unit. Addresses count bytes.
 * @param {ArrayBuffer} memory
 */
function textAccess(memory) {
  const bytes = Buffer.from(memory)
  return {
    /** @type {(address: number, text: string) => void} */
    write: (address, text) => void bytes.write(text, address, text.length * 2, 'utf16le'),
    /** @type {(address: number, length: number) => string} */
    read: (address, length) => bytes.toString('utf16le', address, address + length * 2)
  }
}

module.exports = { readModule, textAccess }
