'use strict'
// Finds the file that the `src` of a block names.

const fs = require('fs')
const { createRequire } = require('module')
const path = require('path')

/**
 * @param {string} src
 * @param {string} filename of the component
 * @returns {string} It throws for a package that is not there.
 */
function resolveSource(src, filename) {
  const beside = path.resolve(path.dirname(filename), src)
  if (src.startsWith('.') || fs.existsSync(beside)) return beside
  return createRequire(path.resolve(filename)).resolve(src.replace(/^~/, ''))
}

module.exports = { resolveSource }
