'use strict'
// The bundle has this file in place of Node's `path`, `querystring` and `url`, and of lib/style/base64.js.
// It has only what the bundle's functions can reach.

/** A page has no working folder. @param {string} file */
const resolve = file => file

/** @param {string} file */
const basename = file => file.slice(file.lastIndexOf('/') + 1)

/** @param {string} text */
function unescape(text) {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** @param {string} text */
const toBase64 = text =>
  // eslint-disable-next-line n/no-unsupported-features/node-builtins -- every browser has it
  globalThis.btoa(Array.from(new TextEncoder().encode(text), byte => String.fromCharCode(byte)).join(''))

module.exports = { basename, resolve, toBase64, unescape }
