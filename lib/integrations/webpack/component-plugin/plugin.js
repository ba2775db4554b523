'use strict'
// VueComponentPlugin: compiles components in vue-loader's place.

const { keyPersistentCache } = require('../shared/compiler')
const { checkOptions, componentPluginSchema } = require('../shared/schemas')
const { completeClientManifest } = require('./manifest')
const { OwnSteps } = require('./own-steps')
const { routeInRspack } = require('./routing/rspack')
const { routeInWebpack } = require('./routing/webpack')
const { keepingDeepSelectors } = require('./rules/lightning-css')
const { loaderFinder } = require('./rules/loader-files')
const { atAnyDepth } = require('./rules/uses')
const {
  componentUses,
  dropLaterVueLoaderPlugin,
  projectRules,
  vueLoaderHome,
  withVueRule
} = require('./rules/vue-rule')
const { settingsOf } = require('./settings')

const NAME = 'VueComponentPlugin'

/** @type {WeakSet<object>} */
const served = new WeakSet()

/**
 * @typedef {import('./rules/uses').Rule} Rule
 * @typedef {import('./settings').Options} Options
 */

/** @param {import('webpack').Compiler} compiler */
const rulesOf = compiler => /** @type {Rule[]} */ ((compiler.options.module.rules || []).filter(Boolean))

/**
 * @param {import('webpack').Compiler} compiler whose plugins have all been applied
 * @param {Options} options
 * @param {Rule[]} seen the rules when ours was
 */
function takeOver(compiler, options, seen) {
  const findLoader = loaderFinder(compiler)
  const { rules: given, lateCount } = projectRules(rulesOf(compiler), seen, findLoader)
  const rules = 'rspack' in compiler ? given.map(keepingDeepSelectors) : given
  const hasBuiltInCss = Boolean(Object(compiler.options.experiments).css)
  const hasNativeCss = hasBuiltInCss || atAnyDepth(rules).some(rule => /^css/.test(rule.type))
  const owns = componentUses(rules, findLoader).map(use => {
    const home = vueLoaderHome(use, findLoader)
    return new OwnSteps(use, settingsOf(compiler, use, options, { hasNativeCss, home }))
  })
  compiler.options.module.rules = rules
  const route = 'rspack' in compiler ? routeInRspack : routeInWebpack
  route(compiler, { rules, lateCount, findLoader, owns, hasBuiltInCss })
  keyPersistentCache(compiler.options, owns.map(own => own.digest).join())
  if (!owns[0].settings.isServer) completeClientManifest(compiler, NAME)
}

class VueComponentPlugin {
  /** @param {Options} [options] */
  constructor(options) {
    checkOptions(componentPluginSchema, options, NAME)
    this.options = options || {}
  }

  /** @param {import('webpack').Compiler} compiler */
  apply(compiler) {
    if (served.has(compiler)) throw new Error(`${NAME} is among the plugins twice. Remove one.`)
    served.add(compiler)
    // webpack 4 goes through the user's own list.
    if ('webpack' in compiler) dropLaterVueLoaderPlugin(compiler.options.plugins, this)
    const seen = withVueRule(rulesOf(compiler), loaderFinder(compiler))
    compiler.options.module.rules = [...seen]
    let isDone = false
    const once = () => {
      if (!isDone) takeOver(compiler, this.options, seen)
      isDone = true
    }
    // The last two are for a compiler that gets the plugin after it was made.
    const { afterPlugins, beforeRun, watchRun } = compiler.hooks
    for (const hook of [afterPlugins, beforeRun, watchRun]) hook.tap({ name: NAME, stage: 100 }, once)
  }
}

module.exports = { VueComponentPlugin }
