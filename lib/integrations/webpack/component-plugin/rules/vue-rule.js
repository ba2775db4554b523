'use strict'
// The rule for components: vue-loader's, where a preset has one, or else our own.

const path = require('path')
const { isPitcher, ownerOfMainLoader, ownerOfTemplateLoader } = require('../../shared/vue-loader')
const { refusal } = require('../refusal')
const { USE_KEYS, atAnyDepth, hasComputedUses, usesOf, without } = require('./uses')

/**
 * @typedef {import('./uses').Rule} Rule
 * @typedef {import('./uses').Use} Use
 * @typedef {import('./loader-files').FindLoader} FindLoader
 */

const COMPONENT_LOADER = require.resolve('../loaders/component')
/** vuetify-loader finds the rule by it, and changes the options. */
const IDENT = 'vue-loader-options'

/**
 * @param {Use} use
 * @param {FindLoader} findLoader
 */
const compilesComponents = ({ loader }, findLoader) =>
  loader === COMPONENT_LOADER || findLoader(loader).name === 'vue-loader'

/**
 * VueLoaderPlugin's copy of a rule takes every file, so as to learn its name, and decides when it sees the query.
 * @param {Rule} rule
 */
function isCopyForBlocks({ test, resource, resourceQuery }) {
  const takes = Object(resource).test || resource
  if (test || typeof takes !== 'function') return false
  return takes('') === true && takes('\0') === true && resourceQuery('?other') === false
}

/**
 * Takes back what VueLoaderPlugin has done. It adds a pitcher, a template loader and copies of the rules.
 * @param {Rule[]} rules
 * @param {FindLoader} findLoader
 * @returns {{ rules: Rule[], pitcherIndex: number }}
 */
function withoutVueLoaderPlugin(rules, findLoader) {
  /** @type {(rule: Rule, isIt: (file: string) => unknown) => boolean} */
  const onlyRuns = (rule, isIt) =>
    typeof rule.resourceQuery === 'function' &&
    usesOf(rule).some(use => isIt(findLoader(use.loader).file || ''))
  const pitcherIndex = rules.findIndex(rule => onlyRuns(rule, isPitcher))
  const isAdded = (/** @type {Rule} */ rule) =>
    onlyRuns(rule, file => isPitcher(file) || ownerOfTemplateLoader(file)) ||
    (typeof rule.resourceQuery === 'function' && isCopyForBlocks(rule))
  return { rules: pitcherIndex < 0 ? rules : rules.filter(rule => !isAdded(rule)), pitcherIndex }
}

/**
 * @param {Rule} rule
 * @param {FindLoader} findLoader
 */
function withIdent(rule, findLoader) {
  const uses = usesOf(rule)
  const index = uses.findIndex(use => compilesComponents(use, findLoader))
  if (hasComputedUses(rule) || index < 0 || uses.some(use => use.ident === IDENT)) return rule
  const { options = {} } = uses[index]
  // An ident stands for one object of options, so a second rule must not get it too.
  if (typeof options === 'object') uses[index] = { ...uses[index], options, ident: IDENT }
  return { ...without(rule, USE_KEYS), use: uses }
}

/**
 * @param {Rule[]} rules
 * @param {FindLoader} findLoader
 * @returns {Use[]} those that we take the place of
 */
const componentUses = (rules, findLoader) =>
  atAnyDepth(rules)
    .flatMap(rule => usesOf(rule))
    .filter(use => compilesComponents(use, findLoader))

/**
 * Leaves a rule for components in the form in which later plugins look for it.
 * @param {Rule[]} rules
 * @param {FindLoader} findLoader
 * @returns {Rule[]}
 */
function withVueRule(rules, findLoader) {
  const own = withoutVueLoaderPlugin(rules, findLoader).rules
  const first = own.find(rule => componentUses([rule], findLoader).length)
  if (first) return rules.map(rule => (rule === first ? withIdent(rule, findLoader) : rule))
  return [withIdent({ test: /\.vue$/, loader: COMPONENT_LOADER }, findLoader), ...rules]
}

/**
 * Keeps a VueLoaderPlugin that comes later from being applied. On some rules of Rsbuild 2 it would throw.
 * @param {any[]} plugins the list that the bundler is going through
 * @param {object} current
 */
function dropLaterVueLoaderPlugin(plugins, current) {
  const index = plugins.findIndex(plugin => plugin && plugin.constructor.NS === 'vue-loader')
  if (plugins.includes(current) && index > plugins.indexOf(current)) plugins.splice(index, 1)
}

/**
 * @param {Rule[]} all after all plugins
 * @param {Rule[]} seen those that there were when this plugin was applied
 * @param {FindLoader} findLoader
 */
function projectRules(all, seen, findLoader) {
  const { rules, pitcherIndex } = withoutVueLoaderPlugin(all, findLoader)
  return { rules, lateCount: pitcherIndex < 0 ? all.findIndex(rule => seen.includes(rule)) : pitcherIndex }
}

/**
 * @param {Use} use
 * @param {FindLoader} findLoader
 * @returns {string | undefined} the folder of the vue-loader that we stand in for. It need not be installed
 */
function vueLoaderHome({ loader }, findLoader) {
  const { file } = findLoader(loader)
  if (loader === COMPONENT_LOADER || !file) return undefined
  const owner = ownerOfMainLoader(file)
  if (owner && owner.isSupported) return owner.home
  const found = owner ? `vue-loader ${owner.version}` : path.normalize(loader)
  throw refusal(`can take the place of vue-loader 15, but not of ${found}.`)
}

module.exports = {
  COMPONENT_LOADER,
  componentUses,
  dropLaterVueLoaderPlugin,
  projectRules,
  vueLoaderHome,
  withVueRule
}
