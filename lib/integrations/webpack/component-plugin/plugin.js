'use strict'
// VueComponentPlugin: compiles components in vue-loader's place.

const { keyPersistentCache } = require('../shared/compiler')
const { checkOptions, componentPluginSchema } = require('../shared/schemas')
const { ProjectLoaders } = require('./chains/project-loaders')
const { completeClientManifest } = require('./manifest')
const { OwnSteps } = require('./own-steps')
const { routingOf } = require('./routing')
const { RuleSet } = require('./rules/rule-set')
const {
  compilesComponents,
  dropLaterVueLoaderPlugin,
  projectRules,
  withVueRule
} = require('./rules/vue-rule')
const { settingsOf } = require('./settings')

const NAME = 'VueComponentPlugin'

/** @type {WeakSet<object>} */
const served = new WeakSet()

/**
 * @typedef {import('./rules/conditions').Rule} Rule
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
  const { rules, lateCount } = projectRules(rulesOf(compiler), seen)
  const ruleSet = new RuleSet(rules, lateCount)
  const hasBuiltInCss = Boolean(Object(compiler.options.experiments).css)
  const hasNativeCss = hasBuiltInCss || ruleSet.nodes.some(({ rule }) => /^css/.test(rule.type))
  const replaced = ruleSet.nodes.flatMap(node => node.steps()).filter(step => compilesComponents(step.use))
  const standIns = new Map(
    replaced.map(step => [step, new OwnSteps(settingsOf(compiler, step.use, options, hasNativeCss))])
  )
  compiler.options.module.rules = routingOf(
    compiler,
    rules,
    new ProjectLoaders(ruleSet, standIns, hasBuiltInCss)
  )
  const owns = [...standIns.values()]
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
    const seen = withVueRule(rulesOf(compiler))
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
