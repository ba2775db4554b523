'use strict'
// The loaders of a block that has a module of its own.

const { errorWithoutStack } = require('../../shared/diagnostics')
const { readQuery } = require('../requests')
const { Is, has, inOrder, runnable } = require('./steps')

/**
 * @typedef {import('../rules/uses').Facts} Facts
 * @typedef {import('../rules/rule-set').Step} Step
 * @typedef {import('./project-loaders').FileChain} FileChain
 * @typedef {import('./project-loaders').ProjectLoaders} ProjectLoaders
 */

const VUETIFY_MAP_LOADER = require.resolve('../../shared/vuetify-map-loader')
const ISSUER_STEP = { key: 'issuer', use: { loader: require.resolve('../loaders/issuer') } }

/**
 * vuetify-loader edits render code, and leaves its map as it was.
 * @param {Step} step
 * @returns {Step[]}
 */
function keepingMap(step) {
  if (!Is.vuetify(step)) return [step]
  return [
    { key: 'restore map', use: { loader: VUETIFY_MAP_LOADER } },
    step,
    { key: 'keep map', use: { loader: VUETIFY_MAP_LOADER, options: 'keep' } }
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
  const file = rules.split(inOrder(matched.filter(step => rules.standInFor(step) || has(always, step))))
  return file && { ...file, before: file.before.filter(step => !Is.linter(step)) }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block whose file no rule gives to vue-loader
 * @returns {import('../own-steps').OwnSteps}
 */
function ownOfIssuer(rules, facts) {
  const issuer = String(facts.issuer)
  const file = rules.split(
    rules.ruleSet.stepsFor({ ...facts, resource: issuer, realResource: issuer, resourceQuery: '' })
  )
  return file ? file.own : rules.owns[0]
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a style
 * @param {string} lang
 */
function moduleTypeOf(rules, facts, lang) {
  const types = rules.ruleSet
    .effectsFor(facts, lang)
    .flatMap(({ type, value }) => (type === 'type' ? value : []))
  return types.pop() || (rules.hasBuiltInCss && lang === 'css' ? 'css/auto' : 'javascript/auto')
}

/**
 * @param {ProjectLoaders} rules
 * @param {Step[]} steps of a style
 * @returns {number} that of css-loader, or of a file that passes it on as it is
 */
function indexOfCssLoader({ ruleSet }, steps) {
  const index = steps.findIndex(Is.cssLoader)
  const installed = index < 0 && steps.length > 0 && ruleSet.findLoader('css-loader').file
  if (!installed) return index
  return steps.findIndex(({ file }) => {
    try {
      return file && require(file) === require(installed)
    } catch {
      return false // An ES module. If it is broken, the bundler says so.
    }
  })
}

/**
 * Left as it is, such a style would apply to the whole page.
 * @param {Facts} facts
 * @param {Step[]} steps
 */
function unscopable({ realResource }, steps) {
  const found = steps.length
    ? `its loaders are ${steps.map(step => step.use.loader).join(', ')}`
    : 'no rule takes it'
  const error = errorWithoutStack(
    `A scoped style of ${realResource} cannot be scoped. That needs css-loader or the bundler's own CSS, and ${found}.`
  )
  return Object.assign(error, { hideStack: true })
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block
 * @param {Step[]} ofFile
 * @param {Record<string, string>} query
 * @returns {{ later: Step[], earlier: Step[], finish?: import('../own-steps').Task, mayBeOneStep?: boolean }}
 *   the project's loaders on either side of the step that finishes the block, if it has one
 */
function sidesOf(rules, facts, ofFile, { type, lang, scoped }) {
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
  if (type !== 'style') return { later: [], earlier: asked }
  const cut = indexOfCssLoader(rules, asked) + 1
  const moduleType = cut ? '' : moduleTypeOf(rules, facts, lang)
  const isNative = moduleType.startsWith('css')
  if (!cut && !isNative) {
    if (scoped && !asked.some(Is.discarding)) throw unscopable(facts, asked)
    return { later: [], earlier: asked }
  }
  const finish = { isGlobalCss: isNative && moduleType !== 'css/module' }
  return { later: asked.slice(0, cut), earlier: asked.slice(cut), finish, mayBeOneStep: lang === 'css' }
}

/**
 * @param {ProjectLoaders} rules
 * @param {Facts} facts of a block
 * @returns {Step[]}
 */
function chainOfBlock(rules, facts) {
  const query = readQuery(facts.resourceQuery)
  const { type, external } = query
  const file = fileOf(rules, facts)
  const { own, after, before, all } = file || {
    own: ownOfIssuer(rules, facts),
    after: [],
    before: [],
    all: []
  }
  const { later, earlier, finish, mayBeOneStep } = sidesOf(rules, facts, all, query)
  if (type === 'custom' && !earlier.length) return [own.step({ stage: 'drop' })]
  const between = [...earlier, ...after]
  const isOneStep = mayBeOneStep && external === undefined && between.every(step => step.enforce)
  const finishing = finish ? [own.step({ stage: isOneStep ? 'compile' : 'finish', ...finish })] : []
  const isSelected = (file || external === undefined) && !isOneStep
  const selecting = isSelected ? [own.step({ stage: type === 'script' ? 'compile' : 'select' })] : []
  const steps = runnable([...later, ...finishing, ...between, ...selecting, ...before], own)
  return type === 'custom' && query.issuerPath ? [...steps, { ...ISSUER_STEP, enforce: 'pre' }] : steps
}

/**
 * @param {string} resourceQuery of a block
 * @returns {string | undefined} the language whose rules say how its module is parsed and resolves its imports
 */
function languageOfModule(resourceQuery) {
  const { type, lang } = readQuery(resourceQuery)
  return type === 'template' ? 'js' : lang
}

/**
 * A block's module is JavaScript, whatever its loaders have made it of. The bundler's own CSS goes by a new name.
 * @param {unknown} type that a rule for its language gives
 */
const suitsBlocks = (type = 'javascript/auto') => String(type).startsWith('javascript')

module.exports = { chainOfBlock, languageOfModule, suitsBlocks }
