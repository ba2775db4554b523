'use strict'
// From a file's bytes to its text.

const fs = require('node:fs')
const { Limit } = require('../core/protocol')
const { SourceFile } = require('../source/source-file')
const { FileError, accessing } = require('./failure')

const UTF8 = new TextDecoder('utf-8', { fatal: true })
// No UTF-16 unit takes more than three bytes, nor does a BOM. The compiler measures what is smaller.
const MOST_BYTES = 3 * (Limit.SOURCE + 1)

/**
 * @param {string} name
 * @param {number} size in bytes
 */
function requireWithinLimit(name, size) {
  if (size <= MOST_BYTES) return
  const limit = Limit.SOURCE.toLocaleString('en')
  throw new FileError(name, `It is larger than the size limit of ${limit} characters.`)
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function decode(name, bytes) {
  requireWithinLimit(name, bytes.length)
  let text
  try {
    text = UTF8.decode(bytes)
  } catch {
    throw new FileError(name, 'It is not valid UTF-8. Save it in that encoding.')
  }
  if (text.includes('\0')) throw new FileError(name, 'It holds NUL bytes, as UTF-16 does. Save it as UTF-8.')
  return text
}

/** @param {string} name */
function bytesOf(name) {
  requireWithinLimit(name, accessing('read', name, () => fs.statSync(name)).size)
  return accessing('read', name, () => fs.readFileSync(name))
}

/**
 * @param {string} name
 * @param {Uint8Array} [bytes] read from the file of that name if not given
 */
const readFile = (name, bytes = bytesOf(name)) => new SourceFile(name, decode(name, bytes))

module.exports = { readFile }
