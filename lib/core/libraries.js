'use strict'
// Finds the project's own preprocessors, PostCSS and Babel's parser, when an option first needs one.

const { createRequire } = require('module')
const path = require('path')
const { inPackage } = require('./installation')

/**
 * @param {string} from a file
 * @param {string[]} requests each is resolved from the one before
 */
function resolveThrough(from, requests) {
  try {
    return requests.reduce((file, request) => createRequire(file).resolve(request), from)
  } catch {
    return undefined
  }
}

/**
 * Under pnpm, a library that comes with Vue can be reached only through Vue.
 * @param {string} name
 * @param {string | undefined} filename of the source
 * @param {string} [user] what needs it, for a message
 * @returns {any}
 */
function loadLibrary(name, filename, user = 'This style') {
  const places = [inPackage('index.js'), path.resolve(filename || 'index.js'), path.resolve('index.js')]
  const throughVue = ['vue/package.json', '@vue/compiler-sfc', name]
  for (const requests of [throughVue, [name]]) {
    for (const place of places) {
      const file = resolveThrough(place, requests)
      if (file) return createRequire(place)(file)
    }
  }
  const message = `${user} needs "${name}", which is not installed. Run "npm install --save-dev ${name}".`
  throw Object.assign(new Error(message), { code: 'MODULE_NOT_FOUND' })
}

module.exports = { loadLibrary }
