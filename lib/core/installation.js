'use strict'
// Reaches this package's files on disk. In a bundle that webpack made for Node, `__dirname` and `require` are
// webpack's own, so the installed package is looked up by name. The browser bundle has
// lib/browser/installation.js in this file's place.

/* global __webpack_require__, __non_webpack_require__ */

const path = require('path')

const ALIAS = 'vue-template-compiler'

/**
 * Node's `module` takes as long to load as several of our files, and most programs can do without it.
 * @param {string} folder
 */
const requireIn = folder => require('module').createRequire(path.resolve(folder, 'index.js'))

/**
 * @param {NodeJS.Require} load
 * @param {string} name
 * @returns {{ folder?: string, name?: string, version?: string }}
 */
function packageSeenBy(load, name) {
  try {
    const manifest = load.resolve(`${name}/package.json`)
    return { ...load(manifest), folder: path.dirname(manifest) }
  } catch {
    return {}
  }
}

/**
 * Another release will not do, as its core may not speak the bundled protocol.
 * @param {NodeJS.Require} fromBundle
 */
function findInstallation(fromBundle) {
  // @ts-ignore: JSON has no types
  const { name, version } = require('../../package.json')
  for (const load of [fromBundle, requireIn('.')]) {
    for (const request of [name, ALIAS]) {
      const found = packageSeenBy(load, request)
      if (found.folder && found.name === name && found.version === version) return found.folder
    }
  }
  throw new Error(
    `This bundle needs ${name} ${version} to be installed, where the bundle or the working folder can ` +
      'require it. The compiler itself is a binary, which is not in the bundle.'
  )
}

// @ts-ignore: webpack defines it
const isBundled = typeof __webpack_require__ === 'function'

// @ts-ignore: webpack turns this name into Node's `require`
const root = isBundled ? findInstallation(__non_webpack_require__) : path.join(__dirname, '../..')

/** @param {string} file */
const inPackage = file => path.join(root, file)

/**
 * Loads or resolves a dependency or an absolute path, unseen by bundlers.
 * @type {NodeJS.Require}
 */
// @ts-ignore: only with the test written out does webpack skip the other branch, and not warn of it
const requireUnbundled = typeof __webpack_require__ === 'function' ? requireIn(root) : require

module.exports = { inPackage, isBundled, requireIn, requireUnbundled }
