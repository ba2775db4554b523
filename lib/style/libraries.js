'use strict'
// Finds the project's own preprocessors and PostCSS, when an option first needs one.

const { createRequire } = require('module')
const path = require('path')
const { inPackage } = require('../core/installation')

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
 * Under pnpm, the PostCSS that comes with Vue can be reached only through Vue.
 * @param {string} name
 * @param {string | undefined} filename of the stylesheet
 * @returns {any}
 */
function loadLibrary(name, filename) {
  const places = [inPackage('index.js'), path.resolve(filename || 'style.css'), path.resolve('index.js')]
  const throughVue = ['vue/package.json', '@vue/compiler-sfc', name]
  for (const requests of [throughVue, [name]]) {
    for (const place of places) {
      const file = resolveThrough(place, requests)
      if (file) return createRequire(place)(file)
    }
  }
  const message = `This style needs "${name}", which is not installed. Run "npm install --save-dev ${name}".`
  throw Object.assign(new Error(message), { code: 'MODULE_NOT_FOUND' })
}

module.exports = { loadLibrary }
