'use strict'
// Which loaders only transpile, and so cannot tell a script in its component's module from one that stands alone.

const { createRequire } = require('module')
const { packageOf } = require('../../shared/packages')
const { Is } = require('./steps')

/** @typedef {import('../rules/rule-set').Step} Step */

const PLAIN_BABEL_PACKAGE =
  /^@(babel\/(preset|plugin)-.+|vue\/(cli-plugin-babel|babel-preset-app|babel-preset-jsx)|nuxt\/babel-preset-app)$/

/** @param {{ file?: { resolved: string } }} item of Babel's configuration */
function isPlainItem({ file }) {
  const owner = file && packageOf(file.resolved)
  return Boolean(owner && PLAIN_BABEL_PACKAGE.test(owner.name))
}

/** They are babel-loader's own, and Babel refuses them. */
const LOADER_OPTIONS = ['cacheCompression', 'cacheDirectory', 'cacheIdentifier', 'metadataSubscribers']

/**
 * Babel says which presets and plugins it would run, wherever the project has named them.
 * @param {Step} step
 * @param {string} filename
 */
function isPlainBabel({ use: { options = {} }, file }, filename) {
  if (typeof options !== 'object' || options.customize) return false
  const given = Object.entries(options).filter(([name]) => !LOADER_OPTIONS.includes(name))
  try {
    const config = createRequire(String(file))('@babel/core').loadPartialConfig({
      ...Object.fromEntries(given),
      filename
    })
    const items = config ? [...config.options.presets, ...config.options.plugins] : []
    return items.every(isPlainItem)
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
 */
function onlyTranspiles(step, filename) {
  const { loader, options } = step.use
  if (loader === 'builtin:swc-loader') return !hasSwcPlugins(options)
  if (Is.swc(step)) return Object(options).swcrc === false && !hasSwcPlugins(options)
  if (Is.babel(step)) return isPlainBabel(step, filename)
  return Is.esbuild(step) || Is.accelerator(step)
}

module.exports = { onlyTranspiles }
