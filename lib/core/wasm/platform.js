'use strict'
// What WebAssembly needs from Node. The browser bundle has lib/browser/platform.js in its place.

const fs = require('fs')
const { inPackage } = require('../installation')

/** @param {string} name */
const compileFile = name => new WebAssembly.Module(fs.readFileSync(inPackage(`dist/${name}`)))

/** An engine without SIMD, such as that of Node 14, refuses the first module. */
function compileModule() {
  try {
    return compileFile('vtc.wasm')
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error
    return compileFile('vtc-scalar.wasm')
  }
}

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

module.exports = { compileModule, textAccess }
