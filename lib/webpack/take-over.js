'use strict'
// Rewrites the loader chain of a module that webpack has resolved.

// @ts-ignore: JSON is not type-checked
const { version } = require('../../package.json')
const { installedVue } = require('../installed-vue')
const { isPitcher, ownerOfMainLoader, ownerOfTemplateLoader } = require('./vue-loader')

const TEMPLATE_LOADER = require.resolve('./template-loader')
const BLOCKS_LOADER = require.resolve('./blocks-loader')

/**
 * @typedef {{ loader: string, options?: any, ident?: string }} Entry
 * @typedef {{ loaders: Entry[], request: string, resource: string }} ResolvedModule
 * @typedef {{ context: string, isModern: boolean, corrections?: boolean, es5?: boolean, vueVersion?: string }} Build
 *
 * @typedef {object} Settings what the template loader is told; thread-loader sends it as JSON
 * @property {Record<string, any>} vueLoaderOptions
 * @property {string} home vue-loader's folder
 * @property {boolean} isVue27
 * @property {boolean} corrections
 * @property {boolean} es5
 * @property {string} [vueVersion]
 */

/** @param {ResolvedModule} module */
const isTemplate = ({ resource }) => resource.includes('type=template')

/** @param {Entry} entry */
function requestOf({ loader, options, ident }) {
  if (options === undefined || options === null) return loader
  if (typeof options === 'string') return `${loader}?${options}`
  return ident ? `${loader}??${ident}` : `${loader}?${JSON.stringify(options)}`
}

/**
 * @param {Entry} entry one of vue-loader's
 * @param {Build} build
 * @returns {string | undefined}
 */
function vueVersionFor({ options }, { vueVersion, context }) {
  const { compilerOptions } = options || {}
  const vue = installedVue(context)
  return vueVersion || (compilerOptions && compilerOptions.vueVersion) || (vue && vue.version)
}

/**
 * @param {Entry} entry
 * @param {Build} build
 * @returns {Entry}
 */
function withOurTemplateLoader(entry, build) {
  const owner = ownerOfTemplateLoader(entry.loader)
  if (!owner || !owner.isSupported) return entry
  const isVue27 = owner.usesCompilerSfc(build.context)
  const { corrections = false, es5 = !isVue27 && !build.isModern } = build
  const vueVersion = vueVersionFor(entry, build)
  /** @type {Settings} */
  const options = {
    vueLoaderOptions: entry.options || {},
    home: owner.home,
    isVue27,
    corrections,
    es5,
    vueVersion
  }
  // Every cache is keyed on the request, in which the ident stands for the options.
  const ident = [
    entry.ident,
    version,
    vueVersion && `vue${vueVersion}`,
    corrections && 'corrections',
    es5 && 'es5'
  ]
    .filter(Boolean)
    .join('-')
  return { loader: TEMPLATE_LOADER, options, ident }
}

/**
 * @param {Entry} entry
 * @param {Build} build
 * @returns {Entry[]}
 */
function withBlocksLoader(entry, build) {
  const owner = ownerOfMainLoader(entry.loader)
  if (!owner || !owner.isSupported) return [entry]
  const options = JSON.stringify({ version, vueVersion: vueVersionFor(entry, build) })
  return [entry, { loader: BLOCKS_LOADER, options }]
}

/**
 * @param {Entry[]} given
 * @param {Build} build
 */
function chainFor(given, build) {
  const chain = given.filter(({ loader }) => loader !== BLOCKS_LOADER)
  // The pitcher runs nothing: it writes the chain into a new request, which comes here in its turn.
  if (chain.some(({ loader }) => isPitcher(loader))) return chain
  const taken = chain.map(entry => withOurTemplateLoader(entry, build))
  return build.corrections ? taken.flatMap(entry => withBlocksLoader(entry, build)) : taken
}

/**
 * @param {ResolvedModule} module
 * @param {Build} build
 */
function takeOver(module, build) {
  if (!build.corrections && !isTemplate(module)) return
  const given = module.loaders
  const chain = chainFor(given, build)
  if (chain.length === given.length && chain.every((entry, index) => entry === given[index])) return
  module.loaders = chain
  module.request = [...chain.map(requestOf), module.resource].join('!')
}

module.exports = { isTemplate, takeOver, TEMPLATE_LOADER }
