'use strict'
// The rules that the bundler gets: components and blocks take their loaders from us, and all else is as it was.

const { RUNTIME } = require('../../../component/runtime')
const { chainOfBlock } = require('./chains/block')
const { chainOfComponent } = require('./chains/component')
const { BLOCK_QUERY } = require('./requests')
const { effectsOf, effectsOnBlock } = require('./rules/effects')

/**
 * @typedef {import('./rules/conditions').Rule} Rule
 * @typedef {import('./rules/conditions').Facts} Facts
 * @typedef {import('./rules/rule-set').Step} Step
 */

const HOT_CLIENT = require.resolve('./hot-client')
const NO_FILE = /$./
const SCRIPT_LANGUAGES = ['js', 'jsx', 'ts', 'tsx']
const STYLE_LANGUAGES = ['css', 'postcss', 'pcss', 'scss', 'sass', 'less', 'styl', 'stylus']

/**
 * A condition that every file meets which a rule applies to.
 * @param {import('./rules/rule-set').Node | undefined} node
 * @returns {unknown}
 */
function filesOf(node) {
  if (!node) return /^/
  return node.rule.test || node.rule.resource || node.rule.include || filesOf(node.parent)
}

/**
 * @param {import('webpack').Compiler} compiler
 * @param {(facts: Facts) => Step[]} chainFor
 */
const useBy = (compiler, chainFor) => (/** @type {Facts} */ given) => {
  const resource = given.realResource || given.resource
  // Rspack gives the compiler itself, where webpack gives its name.
  const name = given.compiler === compiler ? compiler.name : given.compiler
  const resourceQuery = given.resourceQuery || ''
  const facts = {
    dependency: 'esm',
    ...given,
    resource,
    realResource: resource,
    resourceQuery,
    compiler: name
  }
  return chainFor(facts).map(step => step.use)
}

/**
 * @param {import('webpack').Compiler} compiler
 * @param {Rule[]} rules the project's
 * @param {import('./chains/project-loaders').ProjectLoaders} projectLoaders
 * @returns {Rule[]}
 */
function routingOf(compiler, rules, projectLoaders) {
  const { ruleSet, standIns } = projectLoaders
  const owns = [...standIns.values()]
  const effects = effectsOf(rules)
  /** @type {(type: string, languages: string[]) => Rule[]} */
  const effectsByLanguage = (type, languages) =>
    languages.flatMap(lang => {
      const own = effectsOnBlock(ruleSet, compiler.context, type, lang)
      return own.length
        ? { resourceQuery: new RegExp(`^\\?vue&type=${type}.*&lang=${lang}(&|$)`), rules: own }
        : []
    })
  const blocks = {
    resourceQuery: BLOCK_QUERY,
    use: useBy(compiler, facts => chainOfBlock(projectLoaders, facts)),
    rules: [
      ...effectsByLanguage('script', SCRIPT_LANGUAGES),
      ...effectsByLanguage('style', owns.every(own => own.settings.renamesStyles) ? [] : STYLE_LANGUAGES),
      ...effects,
      // A package with `sideEffects: false` would lose its styles.
      { resourceQuery: /^\?vue&type=style/, sideEffects: true }
    ]
  }
  const components = {
    test: ruleSet.nodes.filter(node => node.steps().some(step => standIns.has(step))).map(filesOf),
    use: useBy(compiler, facts => chainOfComponent(projectLoaders, facts)),
    rules: [...effectsOnBlock(ruleSet, compiler.context, 'script', 'js'), ...effects]
  }
  // A request can refer to options only by the ident that they have in some rule.
  const named = [...ruleSet.nodes.flatMap(node => node.steps()), ...owns.flatMap(own => own.stepsOfStyles)]
  const idents = {
    test: NO_FILE,
    use: named.filter(step => step.use.ident && !standIns.has(step)).map(step => step.use)
  }
  const helpers = { include: [RUNTIME.normalize.esModule, RUNTIME.hot.commonJs, HOT_CLIENT] }
  return [{ oneOf: [blocks, components, helpers, { rules }, idents] }]
}

module.exports = { routingOf }
