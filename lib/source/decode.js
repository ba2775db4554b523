'use strict'
// From a file's bytes to its text.

const { TextDecoder } = require('util')

const UTF8 = new TextDecoder('utf-8', { fatal: true })

/**
 * @param {Uint8Array} bytes
 * @returns {string} without a BOM
 */
function decode(bytes) {
  let text
  try {
    text = UTF8.decode(bytes)
  } catch {
    throw new Error('It is not valid UTF-8. Save it in that encoding.')
  }
  if (text.includes('\0')) throw new Error('It holds NUL bytes, as UTF-16 does. Save it as UTF-8.')
  return text
}

module.exports = { decode }
