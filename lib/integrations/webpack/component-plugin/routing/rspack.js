'use strict'
// Under Rspack the rules stay in their places, and it matches components itself. Blocks are kept from them, and
// get their loaders from one more rule.

const fs = require('fs')
const path = require('path')
const { mendsFaults } = require('../../../../core/reading')
const { chainOfBlock } = require('../chains/block')
const { STOCK_LAYOUT, chainOfComponent } = require('../chains/component')
const { ProjectLoaders } = require('../chains/project-loaders')
const { Is, inOrder } = require('../chains/steps')
const { failingStep, refusal } = require('../refusal')
const { BLOCK_QUERY, EXTERNAL_TEMPLATE_QUERY } = require('../requests')
const { USE_KEYS, without } = require('../rules/uses')
const { directEffects, effectsByLanguage } = require('./rspack-effects')
const { compile, nodesOf } = require('./rspack-matcher')

/**
 * @typedef {import('../rules/uses').Rule} Rule
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('./rspack-matcher').Node} Node
 */

const NO_FILE = /$./

/**
 * @param {string} folder
 * @returns {object | undefined}
 */
function descriptionAround(folder) {
  const file = path.join(folder, 'package.json')
  if (fs.existsSync(file)) return require(file)
  return path.dirname(folder) === folder ? undefined : descriptionAround(path.dirname(folder))
}

/**
 * Rspack tells a function less than its own matcher knows. A block is imported, with no attributes.
 * @param {Facts} given
 * @returns {Facts}
 */
function complete(given) {
  const resource = given.realResource || given.resource
  return {
    dependency: 'esm',
    phase: 'evaluation',
    ...given,
    issuerLayer: given.issuerLayer || undefined,
    resourceFragment: given.resourceFragment || '',
    resource,
    realResource: resource,
    resourceQuery: given.resourceQuery || '',
    get descriptionData() {
      return descriptionAround(path.dirname(resource))
    }
  }
}

/** @param {(facts: Facts) => Step[]} chainFor */
const useBy = chainFor => (/** @type {Facts} */ given) => {
  try {
    return chainFor(complete(given)).map(step => step.use)
  } catch (error) {
    return [failingStep(error).use]
  }
}

/**
 * Rspack adds the loaders of the other rules that match a component.
 * @param {ProjectLoaders} rules
 * @param {Node} node a rule with vue-loader
 * @param {Facts} facts
 * @returns {Step[]} what it gives in the place of its own loaders
 */
function shareOf(rules, node, facts) {
  const all = rules.ruleSet.stepsFor(facts)
  const first = inOrder(all).find(step => rules.standInFor(step))
  if (!first || first.place !== node.place) {
    // Either another rule has vue-loader too, or this one goes by a fact that we are not told.
    return node.loaders(facts).flatMap(found => {
      const step = { ...found, key: '' }
      const own = rules.standInFor(step)
      return own ? (first ? [] : own.step(STOCK_LAYOUT.task)) : step
    })
  }
  const others = all.filter(step => step.place !== node.place)
  const own = rules.standInFor(first)
  if (own && !own.runInThreads && others.some(Is.threadLoader))
    throw refusal('has an option that holds a function, which the thread-loader of another rule would lose.')
  return chainOfComponent(rules, facts, all).filter(step => !others.some(({ place }) => place === step.place))
}

/**
 * @param {ProjectLoaders} rules
 * @param {Node} node
 * @param {Rule[]} effects for components
 * @param {Step['use'][]} moved gets the loaders that a function gives from now on
 * @returns {Rule}
 */
function withOurLoader(rules, node, effects, moved) {
  const copy = { ...node.rule }
  for (const key of /** @type {const} */ (['rules', 'oneOf']))
    if (copy[key]) copy[key] = node[key].map(child => withOurLoader(rules, child, effects, moved))
  const uses = node.loaders().map(({ use }) => use)
  const kept = uses.filter(use => !rules.owns.some(own => own.replaces(use)))
  if (kept.length === uses.length) return copy
  moved.push(...kept)
  const use = useBy(facts => shareOf(rules, node, facts))
  return { ...without(copy, USE_KEYS), use, rules: [...(copy.rules || []), ...effects] }
}

/**
 * @param {Rule} rule
 * @returns {Rule}
 */
function notForBlocks(rule) {
  const { resourceQuery: own } = rule
  // Rspack asks a function together with the rule's other functions, which may rely on that.
  if (typeof own === 'function')
    return { ...rule, resourceQuery: (/** @type {string} */ query) => !BLOCK_QUERY.test(query) && own(query) }
  return { ...rule, resourceQuery: own ? { and: [own, { not: BLOCK_QUERY }] } : { not: BLOCK_QUERY } }
}

/**
 * @param {import('webpack').Compiler} compiler
 * @param {import('../chains/project-loaders').Project} project
 */
function routeInRspack(compiler, project) {
  const rules = new ProjectLoaders(project, { compile })
  const { ofBlocks, ofComponents } = effectsByLanguage(project.rules, complete)
  const named = project.owns.flatMap(own => own.stepsOfStyles).map(step => step.use)
  const inPlace = nodesOf(project.rules).map(node =>
    notForBlocks(withOurLoader(rules, node, ofComponents, named))
  )
  const blocks = {
    resourceQuery: BLOCK_QUERY,
    use: useBy(facts => chainOfBlock(rules, facts)),
    rules: [
      // A style with a new name matches the rules for its language directly.
      {
        resourceQuery: project.owns.every(own => own.settings.renamesStyles)
          ? { not: '?vue&type=style' }
          : undefined,
        rules: ofBlocks
      },
      ...directEffects(project.rules),
      // A rule may make an asset of each .html file.
      ...(mendsFaults(project.owns[0].settings.corrections)
        ? [{ resourceQuery: EXTERNAL_TEMPLATE_QUERY, type: 'javascript/auto' }]
        : []),
      // A package with `sideEffects: false` would lose its styles.
      { resourceQuery: '?vue&type=style', sideEffects: true }
    ]
  }
  // A request can refer to options only by the ident that they have in some rule.
  const idents = { test: NO_FILE, use: named.filter(use => use.ident) }
  compiler.options.module.rules = [...inPlace, blocks, idents]
}

module.exports = { routeInRspack }
