'use strict'
// The bundle has this file in place of lib/core/libraries.js and lib/core/installation.js.

const remapping = require('@jridgewell/remapping')

/**
 * @param {string} name
 * @param {string} [_filename]
 * @param {string} [user]
 */
function loadLibrary(name, _filename, user = 'This style') {
  throw new Error(`${user} needs "${name}", which is not available in a browser.`)
}

/** @param {string} request */
function requireUnbundled(request) {
  if (request === '@jridgewell/remapping') return remapping
  throw new Error('This template needs a preprocessor, which is not available in a browser.')
}

module.exports = { loadLibrary, requireUnbundled }
