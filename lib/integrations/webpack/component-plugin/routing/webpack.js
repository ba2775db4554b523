'use strict'
// Under webpack the rules stay as they are. Its own matcher is asked, and we change its answer for components and
// their blocks.

const { mendsFaults } = require('../../../../core/reading')
const { chainOfBlock, languageOfModule, suitsBlocks } = require('../chains/block')
const { SHARED_EFFECTS, chainOfComponent, scriptOf } = require('../chains/component')
const { ProjectLoaders } = require('../chains/project-loaders')
const { failingStep } = require('../refusal')
const { BLOCK_QUERY, EXTERNAL_TEMPLATE_QUERY } = require('../requests')
const { flatten } = require('../rules/uses')

/**
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('../rules/rule-set').Effect & { enforce?: 'pre' | 'post' }} Effect a loader is one too, here
 */

/** @type {Record<string, 'pre' | 'post' | undefined>} webpack 5 has the stage in the type, and webpack 4 beside it */
const STAGES = { use: undefined, 'use-pre': 'pre', 'use-post': 'post' }

/** @param {Effect} effect */
const isLoader = ({ type }) => type in STAGES

/** @param {Effect} effect */
const foundIn = ({ type, value, enforce = STAGES[type] }) => ({ use: flatten(value)[0], enforce })

/**
 * A factory of modules is the only public way to a matcher.
 * @param {import('webpack').Compiler} compiler
 * @param {any} Factory
 * @returns {(rules: import('../rules/uses').Rule[]) => import('../rules/rule-set').Matcher}
 */
const matcherCompiler = (compiler, Factory) => rules => {
  const { context, resolverFactory, inputFileSystem: fs, options: config } = compiler
  // A loader's ident comes from the place of its rule, which webpack 4 counts from its default rules.
  const defaultRules = (config.module.defaultRules || []).map(() => ({}))
  const options = { ...config.module, defaultRules, rules }
  const { ruleSet } =
    'webpack' in compiler
      ? new Factory({ context, fs, resolverFactory, options, associatedObjectForCache: compiler.root })
      : new Factory(context, resolverFactory, options)
  return facts => {
    /** @type {Effect[]} */
    const all = ruleSet.exec(facts)
    return { loaders: all.filter(isLoader).map(foundIn), effects: all.filter(effect => !isLoader(effect)) }
  }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block
 * @returns {Effect[]}
 */
function effectsOfLanguage({ ruleSet }, facts) {
  const lang = languageOfModule(facts.resourceQuery)
  const effects = lang ? ruleSet.effectsFor(facts, lang) : []
  return effects.every(({ type, value }) => type !== 'type' || suitsBlocks(value)) ? effects : []
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} given
 * @param {Effect[]} own what the rules say of the module besides loaders
 * @returns {{ steps: Step[], effects: Effect[] }}
 */
function answerFor(rules, given, own) {
  /** @type {Facts} */
  const facts = { ...given, resource: given.realResource, resourceQuery: given.resourceQuery || '' }
  const isRenamed = given.resource !== given.realResource
  if (!BLOCK_QUERY.test(facts.resourceQuery)) {
    const ofScript = rules.ruleSet.effectsFor(scriptOf(facts, 'js'), 'js')
    return {
      steps: chainOfComponent(rules, facts, rules.ruleSet.stepsFor(given)),
      effects: [...ofScript.filter(({ type }) => SHARED_EFFECTS.includes(type)), ...own]
    }
  }
  const effects = [...(isRenamed ? [] : effectsOfLanguage(rules, facts)), ...own]
  // A rule may make an asset of each .html file.
  if (EXTERNAL_TEMPLATE_QUERY.test(facts.resourceQuery) && mendsFaults(rules.owns[0].settings.corrections))
    effects.push({ type: 'type', value: 'javascript/auto' })
  // A package with `sideEffects: false` would lose its styles.
  if (facts.resourceQuery.startsWith('?vue&type=style')) effects.push({ type: 'sideEffects', value: true })
  return { steps: chainOfBlock(rules, facts), effects }
}

/**
 * A loader may write its own chain into a request, which names options by their ident.
 * @param {Map<string, unknown> | Record<string, unknown>} references
 * @param {Step[]} steps
 */
function register(references, steps) {
  for (const { ident, options } of steps.map(step => step.use)) {
    if (!ident) continue
    if (typeof references.set === 'function') references.set(ident, options)
    else Object.assign(references, { [ident]: options })
  }
}

/**
 * @param {import('webpack').Compiler} compiler
 * @param {import('../chains/project-loaders').Project} project
 */
function routeInWebpack(compiler, project) {
  const isWebpack4 = !compiler.webpack
  /** @param {Step} step */
  const effectOf = ({ use: value, enforce }) => ({
    type: enforce && !isWebpack4 ? `use-${enforce}` : 'use',
    value,
    enforce
  })
  /** @param {Effect} effect */
  const isReplaced = effect => isLoader(effect) && project.owns.some(own => own.replaces(foundIn(effect).use))
  /** @type {ProjectLoaders | undefined} */
  let rules

  compiler.hooks.normalModuleFactory.tap({ name: 'VueComponentPlugin', stage: -100 }, factory => {
    const { ruleSet } = /** @type {any} */ (factory)
    const exec = ruleSet.exec.bind(ruleSet)
    // A module that comes from a cache may request these before any rule has given them.
    for (const own of project.owns) register(ruleSet.references, own.stepsOfStyles)
    ruleSet.exec = (/** @type {Facts} */ facts) => {
      /** @type {Effect[]} */
      const found = exec(facts)
      if (!BLOCK_QUERY.test(facts.resourceQuery) && !found.some(isReplaced)) return found
      // A plugin may have added rules since ours was applied.
      const latest = () => /** @type {any[]} */ (compiler.options.module.rules).filter(Boolean)
      rules =
        rules ||
        new ProjectLoaders(
          { ...project, rules: latest() },
          { compile: matcherCompiler(compiler, factory.constructor), isWebpack4 }
        )
      try {
        const { steps, effects } = answerFor(
          rules,
          facts,
          found.filter(effect => !isLoader(effect))
        )
        register(ruleSet.references, steps)
        return [...effects, ...steps.map(effectOf)]
      } catch (error) {
        return [effectOf(failingStep(error))]
      }
    }
  })
}

module.exports = { routeInWebpack }
