'use strict'
// Reads a file, or says why it cannot be read.

const fs = require('node:fs')
const { Limit } = require('../core/protocol')
const { decode } = require('../source/decode')
const { SourceFile } = require('../source/source-file')
const { FileError, accessing } = require('./failure')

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
function textOf(name, bytes) {
  requireWithinLimit(name, bytes.length)
  try {
    return decode(bytes)
  } catch (/** @type {any} */ error) {
    throw new FileError(name, error.message)
  }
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
const readFile = (name, bytes = bytesOf(name)) => new SourceFile(name, textOf(name, bytes))

module.exports = { readFile }
