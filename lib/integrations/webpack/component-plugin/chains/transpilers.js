'use strict'
// Which loaders only transpile, and so cannot tell a script in its component's module from one that stands alone.

const { createRequire } = require('module')
const path = require('path')
const { isFrom } = require('../rules/uses')
const { Is } = require('./steps')

/** @typedef {import('../rules/rule-set').Step} Step */

const isPlainBabelPackage = isFrom(
  [
    String.raw`@babel[\\/](preset|plugin)-[\w-]+`,
    String.raw`@vue[\\/](cli-plugin-babel|babel-preset-app|babel-preset-jsx)`,
    String.raw`@nuxt[\\/]babel-preset-app`
  ].join('|')
)

/** They are babel-loader's own, and Babel refuses them. */
const LOADER_OPTIONS = ['cacheCompression', 'cacheDirectory', 'cacheIdentifier', 'metadataSubscribers']

/**
 * Babel says which presets and plugins it would run, wherever the project has named them.
 * @param {Step['use']} use
 * @param {string} filename
 * @param {string} root
 */
function isPlainBabel({ loader, options = {} }, filename, root) {
  if (typeof options !== 'object' || options.customize) return false
  const given = Object.entries(options).filter(([name]) => !LOADER_OPTIONS.includes(name))
  try {
    const loaderFile = createRequire(path.join(root, 'package.json')).resolve(loader)
    const config = createRequire(loaderFile)('@babel/core').loadPartialConfig({
      ...Object.fromEntries(given),
      filename
    })
    const items = config ? [...config.options.presets, ...config.options.plugins] : []
    return items.every(({ file }) => file && isPlainBabelPackage({ loader: file.resolved }))
  } catch {
    // Its configuration may be asynchronous. If it is broken, babel-loader says so.
    return false
  }
}

/** @param {any} options */
const hasSwcPlugins = options => Object(Object(Object(options).jsc).experimental).plugins !== undefined

/**
 * @param {Step} step
 * @param {string} filename
 * @param {string} root
 */
function onlyTranspiles(step, filename, root) {
  const { loader, options } = step.use
  if (loader === 'builtin:swc-loader') return !hasSwcPlugins(options)
  if (Is.swc(step)) return Object(options).swcrc === false && !hasSwcPlugins(options)
  if (Is.babel(step)) return isPlainBabel(step.use, filename, root)
  return Is.esbuild(step) || Is.accelerator(step)
}

module.exports = { onlyTranspiles }
