'use strict'
// All that we know of vue-loader's files. They are private, and have stood still throughout version 15.

const path = require('node:path')

const TEMPLATE_LOADER = /[\\/]lib[\\/]loaders[\\/]templateLoader\.js$/
const PITCHER = /[\\/]lib[\\/]loaders[\\/]pitcher\.js$/
// Of any version, and under any folder name that begins so: Vue CLI 5 has `@vue/vue-loader-v15`.
const MAIN_LOADER = /^(.*[\\/]vue-loader[^\\/]*)[\\/](?:(?:lib|dist)[\\/])?index\.js$/

/** @typedef {{ home: string, version: string, isSupported: boolean }} Installation */

/** @type {Map<string, Installation>} */
const installations = new Map()

/** @param {string} home the package's folder */
function installationAt(home) {
  let installation = installations.get(home)
  if (!installation) {
    const { version } = require(path.join(home, 'package.json'))
    installations.set(home, (installation = { home, version, isSupported: version.startsWith('15.') }))
  }
  return installation
}

/** @param {string} loaderPath */
const isPitcher = loaderPath => PITCHER.test(loaderPath)

/** @param {string} loaderPath */
function ownerOfTemplateLoader(loaderPath) {
  return TEMPLATE_LOADER.test(loaderPath)
    ? installationAt(loaderPath.replace(TEMPLATE_LOADER, ''))
    : undefined
}

/** @param {string} loaderPath */
function ownerOfMainLoader(loaderPath) {
  const home = MAIN_LOADER.exec(loaderPath)?.[1]
  return home ? installationAt(home) : undefined
}

/**
 * Whether it works with vue/compiler-sfc, as 15.10 and later do on Vue 2.7.
 * @param {Installation} installation
 * @param {string} context
 * @returns {boolean}
 */
function usesCompilerSfc({ home, version }, context) {
  if (Number(version.split('.')[1]) < 10) return false
  return Boolean(require(path.join(home, 'lib/compiler.js')).resolveCompiler(context).is27)
}

/**
 * The caches of parsed components and compiled scripts, which exist where `usesCompilerSfc` holds.
 * @param {string} home
 */
function componentCaches(home) {
  const { getDescriptor } = require(path.join(home, 'lib/descriptorCache.js'))
  const { resolveScript } = require(path.join(home, 'lib/resolveScript.js'))
  return { getDescriptor, resolveScript }
}

/**
 * The Bublé with which it lowers render code on Vue 2.6.
 * @param {string} home
 */
function buble(home) {
  const utilities = require.resolve('@vue/component-compiler-utils', { paths: [home] })
  return require(require.resolve('vue-template-es2015-compiler/buble.js', { paths: [utilities] }))
}

module.exports = {
  buble,
  componentCaches,
  isPitcher,
  ownerOfMainLoader,
  ownerOfTemplateLoader,
  usesCompilerSfc
}
