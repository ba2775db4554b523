'use strict'
// All that we know of vue-loader's files. They are private, and have stood still throughout version 15.

const path = require('path')
const { packageNameOf, packageOf } = require('./packages')
const { remembered } = require('./remembered')

const installationAt = remembered(home => {
  /** @type {string} */
  const version = require(path.join(home, 'package.json')).version
  const [major, minor] = version.split('.').map(Number)
  const load = remembered(file => require(path.join(home, 'lib', file)))
  return {
    home,
    version,
    isSupported: major === 15,
    load,
    /** Whether it works with vue/compiler-sfc in a project, as 15.10 and later do on Vue 2.7. */
    usesCompilerSfc: remembered(
      context => minor >= 10 && Boolean(load('compiler.js').resolveCompiler(context).is27)
    )
  }
})

/** @typedef {ReturnType<typeof installationAt>} Installation */

/** @param {string[]} files from the package's folder */
function ownerOfFiles(...files) {
  return remembered(loaderPath => {
    const owner = packageNameOf(loaderPath) === 'vue-loader' ? packageOf(loaderPath) : undefined
    const isOneOfThem =
      owner && files.some(file => path.join(owner.home, file) === path.normalize(loaderPath))
    return owner && isOneOfThem ? installationAt(owner.home) : undefined
  })
}

/** Of any version. */
const ownerOfMainLoader = ownerOfFiles('index.js', 'lib/index.js', 'dist/index.js')
const ownerOfTemplateLoader = ownerOfFiles('lib/loaders/templateLoader.js')
const ownerOfPitcher = ownerOfFiles('lib/loaders/pitcher.js')

/** @param {string} loaderPath */
const isPitcher = loaderPath => Boolean(ownerOfPitcher(loaderPath))

/** Whether a loader is the main one of vue-loader 15. */
const isMainLoader = remembered(loaderPath => {
  const owner = ownerOfMainLoader(loaderPath)
  return Boolean(owner && owner.isSupported)
})

/**
 * The options of one of its loaders, which may be given as a query or as JSON.
 * @param {{ options?: unknown }} entry
 * @returns {Record<string, any>}
 */
function optionsOf({ options }) {
  // @ts-ignore: the package has no types
  return typeof options === 'string' ? require('loader-utils').parseQuery(`?${options}`) : options || {}
}

const BUBLE = 'vue-template-es2015-compiler/buble.js'

/** The path of the Bublé with which the vue-loader in a folder lowers render code on Vue 2.6. */
const bublePathOf = remembered(home => {
  const utilities = require.resolve('@vue/component-compiler-utils', { paths: [home] })
  return require.resolve(BUBLE, { paths: [utilities] })
})

/** @param {string} home */
const bubleOf = home => require(bublePathOf(home))

/**
 * @param {string} root of the project
 * @param {string} [home] of its vue-loader
 * @returns {string | undefined} the path, if it is installed
 */
function findBuble(root, home) {
  try {
    return home ? bublePathOf(home) : require.resolve(BUBLE, { paths: [root] })
  } catch {
    return undefined
  }
}

module.exports = {
  findBuble,
  bubleOf,
  installationAt,
  isMainLoader,
  isPitcher,
  optionsOf,
  ownerOfMainLoader,
  ownerOfPitcher,
  ownerOfTemplateLoader
}
