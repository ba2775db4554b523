'use strict'
// The package that a file belongs to. Its folder may have any name, as under cnpm or an alias of npm.

const fs = require('fs')
const path = require('path')
const { remembered } = require('./remembered')

/** @typedef {{ name: string, version: string, home: string }} Package */

/** @type {(folder: string) => Package | undefined} */
const packageAround = remembered(home => {
  const manifest = path.join(home, 'package.json')
  const { name, version } = fs.existsSync(manifest) ? require(manifest) : Object()
  if (name) return { name, version, home }
  return path.dirname(home) === home ? undefined : packageAround(path.dirname(home))
})

/** @param {string} file */
const packageOf = file => (path.isAbsolute(file) ? packageAround(path.dirname(file)) : undefined)

/**
 * A fork is usually published under its maker's scope.
 * @param {string} name of a package
 */
const withoutScope = name => name.slice(name.indexOf('/') + 1)

/**
 * @param {string} file
 * @returns {string} without its scope; empty outside a package
 */
function packageNameOf(file) {
  const owner = packageOf(file)
  return owner ? withoutScope(owner.name) : ''
}

module.exports = { packageNameOf, packageOf }
