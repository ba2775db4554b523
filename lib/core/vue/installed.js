'use strict'
// Finds the project's Vue without running it. The browser bundle has lib/browser/installed-vue.js in its place.

const fs = require('fs')
const path = require('path')
const { inPackage, isBundled, requireIn, requireUnbundled } = require('../installation')

/** @typedef {{ version: string, manifest?: string }} InstalledVue */

/**
 * Vue 3 runs none of our code, so it is some other project's.
 * @param {string} version
 */
const isBefore3 = version => /^[012]\.\d+\.\d/.test(version)

/**
 * @param {string} [folder] this package's by default
 * @returns {InstalledVue | undefined}
 */
function vueSeenFrom(folder) {
  try {
    const manifest = (folder ? requireIn(folder) : requireUnbundled).resolve('vue/package.json')
    const { version } = JSON.parse(fs.readFileSync(manifest, 'utf8'))
    return isBefore3(version) ? { version, manifest } : undefined
  } catch {
    return undefined
  }
}

/**
 * The Vue of a bundle is the one that webpack saw, which need not be on disk where the bundle runs.
 * @returns {InstalledVue | undefined}
 */
function bundledVue() {
  try {
    // @ts-ignore: JSON has no types
    const { version } = require('vue/package.json')
    return isBefore3(version) ? { version } : undefined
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
  const isBelow = inPackage('lib').startsWith(path.join(project, path.sep))
  const [first, second] = isBelow ? [undefined, project] : [project, undefined]
  return (isBundled && bundledVue()) || vueSeenFrom(first) || vueSeenFrom(second)
}

/** @type {Map<string | undefined, InstalledVue | undefined>} */
const found = new Map()

/** @param {string} [project] the working folder by default */
function installedVue(project) {
  if (!found.has(project)) found.set(project, findVue(project || process.cwd()))
  return found.get(project)
}

module.exports = { installedVue }
