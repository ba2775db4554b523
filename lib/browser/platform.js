'use strict'
// What WebAssembly needs from a browser: the bundle has this file in place of lib/core/wasm/platform.js.

// Few enough to pass as arguments.
const UNITS_PER_CALL = 4096

// Without SIMD: it is smaller, and runs wherever a bundle for the web may end up, as in mochapack on Node 14.
// @ts-ignore: the bundler turns the file into its bytes. For browser-sfc.js it takes the whole core
const compileModule = () => new WebAssembly.Module(require('../../.cache/vtc-browser.wasm'))

/**
 * TextDecoder would replace lone surrogates, so strings move unit by unit. Addresses count bytes.
 * @param {ArrayBuffer} memory
 */
function textAccess(memory) {
  const units = new Uint16Array(memory)
  return {
    /** @type {(address: number, text: string) => void} */
    write(address, text) {
      for (let index = 0, at = address >>> 1; index < text.length; index++)
        units[at++] = text.charCodeAt(index)
    },
    /** @type {(address: number, length: number) => string} */
    read(address, length) {
      let text = ''
      for (let at = address >>> 1, end = at + length; at < end; at += UNITS_PER_CALL)
        text += Reflect.apply(
          String.fromCharCode,
          null,
          units.subarray(at, Math.min(end, at + UNITS_PER_CALL))
        )
      return text
    }
  }
}

module.exports = { compileModule, textAccess }
