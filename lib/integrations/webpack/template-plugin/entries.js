'use strict'
// Our loaders as entries of a loader chain. Every cache is keyed on their requests.

const { version } = require('../../../../package.json')
const { isUnset } = require('../../../core/reading')
const { installedVue } = require('../../../core/vue/installed')
const { optionsOf } = require('../shared/vue-loader')

const TEMPLATE_LOADER = require.resolve('./template-loader')
const BLOCKS_LOADER = require.resolve('./blocks-loader')

/**
 * @typedef {{ loader: string, options?: any, ident?: string }} Entry
 *
 * @typedef {object} Build
 * @property {string} context
 * @property {boolean} isModern
 * @property {boolean} [corrections]
 * @property {boolean} [es5]
 * @property {string} [vueVersion]
 * @property {boolean} [keepsSplit] whether vue-loader's own split of the component has to stay
 *
 * @typedef {object} Settings what the template loader is told; thread-loader sends it as JSON
 * @property {Record<string, any>} vueLoaderOptions
 * @property {string} home vue-loader's folder
 * @property {boolean} isVue27
 * @property {boolean} [corrections]
 * @property {boolean} es5
 * @property {string} [vueVersion]
 */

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
function vueVersionFor(entry, { vueVersion, context }) {
  const { compilerOptions } = optionsOf(entry)
  const vue = installedVue(context)
  return vueVersion || (compilerOptions && compilerOptions.vueVersion) || (vue && vue.version)
}

/**
 * @param {Entry} entry one of vue-loader's, with its options
 * @param {import('../shared/vue-loader').Installation} owner
 * @param {Build} build
 * @returns {Entry & { options: Settings, ident: string }}
 */
function templateEntry(entry, owner, build) {
  const isVue27 = owner.usesCompilerSfc(build.context)
  const { corrections, es5 = !isVue27 && !build.isModern } = build
  const vueVersion = vueVersionFor(entry, build)
  const options = {
    vueLoaderOptions: optionsOf(entry),
    home: owner.home,
    isVue27,
    corrections,
    es5,
    vueVersion
  }
  // In a request the ident stands for the options.
  const ident = [
    typeof entry.options === 'string' ? encodeURIComponent(entry.options) : entry.ident,
    version,
    vueVersion && `vue${vueVersion}`,
    !isUnset(corrections) && `corrections-${corrections}`,
    es5 && 'es5'
  ]
  return { loader: TEMPLATE_LOADER, options, ident: ident.filter(Boolean).join('-') }
}

/**
 * @param {Entry} entry one of vue-loader's, with its options
 * @param {Build} build
 * @returns {Entry}
 */
function blocksEntry(entry, build) {
  return {
    loader: BLOCKS_LOADER,
    options: JSON.stringify({
      version,
      corrections: build.corrections,
      vueVersion: vueVersionFor(entry, build)
    })
  }
}

module.exports = { BLOCKS_LOADER, TEMPLATE_LOADER, blocksEntry, requestOf, templateEntry }
