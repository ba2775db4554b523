'use strict'
// The loaders of a block that has a module of its own.

const { readQuery } = require('../requests')
const { inLanguage } = require('../rules/rule-set')
const { Is, inOrder, runnable } = require('./steps')

/**
 * @typedef {import('../rules/conditions').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('./project-loaders').FileChain} FileChain
 * @typedef {import('./project-loaders').ProjectLoaders} ProjectLoaders
 */

const VUETIFY_MAP_LOADER = require.resolve('../../shared/vuetify-map-loader')

/**
 * vuetify-loader edits render code, and leaves its map as it was.
 * @param {Step} step
 * @returns {Step[]}
 */
function keepingMap(step) {
  if (!Is.vuetify(step)) return [step]
  return [
    { use: { loader: VUETIFY_MAP_LOADER } },
    step,
    { use: { loader: VUETIFY_MAP_LOADER, options: 'keep' } }
  ]
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block
 * @returns {FileChain | undefined} undefined for a `src` that is not a component
 */
function fileOf(rules, facts) {
  const matched = rules.ruleSet.stepsFor(facts)
  const always = rules.ruleSet.stepsFor({ ...facts, resourceQuery: '' })
  const file = rules.split(inOrder(matched.filter(step => rules.standIns.has(step) || always.includes(step))))
  return file && { ...file, before: file.before.filter(step => !Is.linter(step)) }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block with `src`
 * @returns {import('../own-steps').OwnSteps}
 */
function ownOfIssuer(rules, facts) {
  const issuer = String(facts.issuer)
  const file = rules.split(
    rules.ruleSet.stepsFor({ ...facts, resource: issuer, realResource: issuer, resourceQuery: '' })
  )
  return file ? file.own : [...rules.standIns.values()][0]
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a style
 * @param {string} lang
 */
function moduleTypeOf(rules, facts, lang) {
  const types = rules.ruleSet.match(inLanguage(facts, lang)).flatMap(({ rule }) => rule.type || [])
  return types.pop() || (rules.hasBuiltInCss && lang === 'css' ? 'css/auto' : 'javascript/auto')
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block
 * @param {Step[]} ofFile
 * @param {string} type
 * @param {string} lang
 * @returns {{ later: Step[], earlier: Step[], finish?: import('../own-steps').Task, mayBeOneStep?: boolean }}
 *   the project's loaders on either side of the step that finishes the block, if it has one
 */
function sidesOf(rules, facts, ofFile, type, lang) {
  if (type === 'template') {
    const { onHtml, onCode, isTranspiled } = rules.aroundTemplate(facts, ofFile, lang)
    return {
      later: onCode.flatMap(keepingMap),
      earlier: onHtml,
      finish: { isTranspiled },
      mayBeOneStep: true
    }
  }
  const asked = inOrder(rules.askedFor(facts, ofFile, lang))
  const cut = asked.findIndex(Is.cssLoader) + 1
  const moduleType = type === 'style' && !cut ? moduleTypeOf(rules, facts, lang) : ''
  const isNative = moduleType.startsWith('css')
  if (type !== 'style' || !(cut || isNative)) return { later: [], earlier: asked }
  const finish = { isGlobalCss: isNative && moduleType !== 'css/module' }
  return { later: asked.slice(0, cut), earlier: asked.slice(cut), finish, mayBeOneStep: lang === 'css' }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block
 * @returns {Step[]}
 */
function chainOfBlock(rules, facts) {
  const file = fileOf(rules, facts)
  const { own, after, before, all } = file || {
    own: ownOfIssuer(rules, facts),
    after: [],
    before: [],
    all: []
  }
  const { type, lang, external } = readQuery(facts.resourceQuery)
  const { later, earlier, finish, mayBeOneStep } = sidesOf(rules, facts, all, type, lang)
  if (type === 'custom' && !earlier.length) return [own.step({ stage: 'drop' })]
  const between = [...earlier, ...after]
  const isOneStep = file && mayBeOneStep && external === undefined && between.every(step => step.enforce)
  const finishing = finish ? [own.step({ stage: isOneStep ? 'compile' : 'finish', ...finish })] : []
  const selecting = file && !isOneStep ? [own.step({ stage: type === 'script' ? 'compile' : 'select' })] : []
  return runnable([...later, ...finishing, ...between, ...selecting, ...before], own)
}

module.exports = { chainOfBlock }
