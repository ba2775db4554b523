'use strict'
// What our loaders are told. They learn nothing from the bundler, since thread-loader passes little of it on.

// @ts-ignore: the package has no types
const hashSum = require('hash-sum')
const { version } = require('../../../../package.json')
const { installedVue } = require('../../../core/vue/installed')
const { targetOf } = require('../../../core/vue/version')
const { hasModernTarget } = require('../shared/compiler')
const { componentPluginSchema } = require('../shared/schemas')
const { findBuble, optionsOf } = require('../shared/vue-loader')

/**
 * @typedef {import('../../../../types/webpack').VueComponentPluginOptions} Options
 *
 * @typedef {object} Build
 * @property {string} root
 * @property {boolean} isProduction
 * @property {boolean} isServer
 * @property {boolean} isHot
 * @property {boolean} hasLastingCache
 * @property {boolean} renamesStyles whether the bundler is told that a style is a file in its language
 * @property {boolean} lowersByDefault whether render code that no loader sees is lowered to ES5
 * @property {string} [buble] its path
 *
 * @typedef {Options & Build} Settings
 */

/** webpack's and Rspack's names for a cache on disk. */
const LASTING = ['filesystem', 'persistent']

/**
 * Like vue-loader, this passes over options that it does not know.
 * @param {import('./rules/uses').Use} use
 * @param {Options} own
 * @returns {Options}
 */
function mergeOptions(use, own) {
  const given = Object.entries(optionsOf(use)).filter(([name]) => name in componentPluginSchema.properties)
  const taken = Object.fromEntries(given)
  // vue-loader takes `comments` from the block alone.
  const compilerOptions = { ...taken.compilerOptions, comments: undefined, ...own.compilerOptions }
  if (compilerOptions.comments === undefined) delete compilerOptions.comments
  return { ...taken, ...own, compilerOptions }
}

/**
 * @param {import('webpack').Compiler} compiler
 * @param {import('./rules/uses').Use} use the one that we take the place of
 * @param {Options} own the plugin's
 * @param {{ hasNativeCss: boolean, home: string | undefined }} found `home` is vue-loader's folder
 * @returns {Settings}
 */
function settingsOf(compiler, use, own, { hasNativeCss, home }) {
  const { context: root, options: config } = compiler
  const options = mergeOptions(use, own)
  const vue = installedVue(root)
  const vueVersion = options.vueVersion || Object(options.compilerOptions).vueVersion || (vue && vue.version)
  const { isBefore27 } = targetOf(vueVersion)
  const buble = isBefore27 || options.es5 ? findBuble(root, home) : undefined
  const isProduction =
    [config.mode || 'production', process.env.NODE_ENV].includes('production') ||
    Boolean(options.productionMode)
  const isServer = (Object(config.loader).target || config.target) === 'node'
  return {
    ...options,
    vueVersion,
    root,
    isProduction,
    isServer,
    isHot: !isProduction && !isServer && options.hotReload !== false,
    hasLastingCache: [config, Object(config.experiments)].some(({ cache }) =>
      LASTING.includes(Object(cache).type)
    ),
    renamesStyles:
      'webpack' in compiler && (hasNativeCss || Boolean(options.experimentalInlineMatchResource)),
    lowersByDefault: Boolean(buble) && !hasModernTarget(compiler),
    buble
  }
}

/**
 * Caches are keyed on requests, in which this stands for the settings. So are module ids, hence no path goes in.
 * @param {Settings} settings
 * @returns {string}
 */
const digestOf = settings =>
  hashSum([version, { ...settings, root: '', buble: '', cacheDirectory: '', cacheIdentifier: '' }])

/**
 * @param {unknown} value
 * @returns {boolean} false if thread-loader's JSON would lose some of it
 */
const isPlainData = value =>
  typeof value !== 'function' && (Object(value) !== value || Object.values(Object(value)).every(isPlainData))

module.exports = { digestOf, isPlainData, settingsOf }
