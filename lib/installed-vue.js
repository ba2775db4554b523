'use strict'
// Finds the project's Vue without running it. The browser bundle has lib/browser/installed-vue.js in its place.

const fs = require('fs')
const { createRequire } = require('module')
const path = require('path')

/** @typedef {{ version: string, manifest?: string }} InstalledVue */

/**
 * @param {string} folder
 * @returns {InstalledVue | undefined}
 */
function vueSeenFrom(folder) {
  try {
    const manifest = createRequire(path.resolve(folder, 'index.js')).resolve('vue/package.json')
    const { version } = JSON.parse(fs.readFileSync(manifest, 'utf8'))
    // Vue 3 runs none of our code, so it is some other project's.
    return /^[012]\.\d+\.\d/.test(version) ? { version, manifest } : undefined
  } catch {
    return undefined
  }
}

/**
 * A copy of this package below the project's folder stands beside the Vue that it is for, also in a workspace.
 * Any other copy is hoisted, linked or global, and then the project knows better.
 * @param {string} project
 */
function findVue(project) {
  const isBelow = __dirname.startsWith(path.join(project, path.sep))
  const [first, second] = isBelow ? [__dirname, project] : [project, __dirname]
  return vueSeenFrom(first) || vueSeenFrom(second)
}

/** @type {Map<string | undefined, InstalledVue | undefined>} */
const found = new Map()

/** @param {string} [project] the working folder by default */
function installedVue(project) {
  if (!found.has(project)) found.set(project, findVue(project || process.cwd()))
  return found.get(project)
}

module.exports = { installedVue }
