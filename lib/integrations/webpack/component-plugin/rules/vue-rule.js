'use strict'
// The rule for components: vue-loader's, where a preset has one, or else our own.

const path = require('path')
const { ownerOfMainLoader } = require('../../shared/vue-loader')
const { refusal } = require('../refusal')
const { USE_KEYS, hasComputedUses, isFrom, usesOf, without } = require('./uses')

/**
 * @typedef {import('./conditions').Rule} Rule
 * @typedef {import('./uses').Use} Use
 */

const COMPONENT_LOADER = require.resolve('../loaders/component')
/** vuetify-loader finds the rule by it, and changes the options. */
const IDENT = 'vue-loader-options'

const isFromVueLoader = isFrom('vue-loader(-v\\d+)?')

/** @param {Use} use */
const compilesComponents = use => use.loader === COMPONENT_LOADER || isFromVueLoader(use)

/**
 * @param {Rule} rule
 * @returns {boolean}
 */
const holdsVueLoader = rule =>
  usesOf(rule).some(compilesComponents) ||
  [...(rule.rules || []), ...(rule.oneOf || [])].some(child => child && holdsVueLoader(child))

/**
 * VueLoaderPlugin adds a pitcher, a template loader and a copy of each rule. All of them test the query alike.
 * @param {Rule} rule
 */
const isOfVueLoaderPlugin = ({ resourceQuery }) =>
  typeof resourceQuery === 'function' && /\bparsed\.vue [!=]= null/.test(String(resourceQuery))

/** @param {Rule} rule */
function withIdent(rule) {
  const uses = usesOf(rule)
  if (hasComputedUses(rule) || isOfVueLoaderPlugin(rule) || !uses.some(compilesComponents)) return rule
  if (uses.some(use => use.ident === IDENT)) return rule
  const index = uses.findIndex(compilesComponents)
  const { options = {} } = uses[index]
  // An ident stands for one object of options, so a second rule must not get it too.
  if (typeof options === 'object') uses[index] = { ...uses[index], options, ident: IDENT }
  return { ...without(rule, USE_KEYS), use: uses }
}

/**
 * Leaves a rule for components in the form in which later plugins look for it.
 * @param {Rule[]} rules
 * @returns {Rule[]}
 */
function withVueRule(rules) {
  const first = rules.find(rule => !isOfVueLoaderPlugin(rule) && holdsVueLoader(rule))
  if (first) return rules.map(rule => (rule === first ? withIdent(rule) : rule))
  return [withIdent({ test: /\.vue$/, loader: COMPONENT_LOADER }), ...rules]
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
 * Takes back what VueLoaderPlugin has done.
 * @param {Rule[]} rules after all plugins
 * @param {Rule[]} seen those that there were when this plugin was applied
 */
function projectRules(rules, seen) {
  const boundary = rules.some(isOfVueLoaderPlugin)
    ? rules.findIndex(isOfVueLoaderPlugin)
    : rules.findIndex(rule => seen.includes(rule))
  return { rules: rules.filter(rule => !isOfVueLoaderPlugin(rule)), lateCount: boundary }
}

/**
 * @param {Use} use
 * @param {string} root
 * @returns {string | undefined} the folder of the vue-loader that we stand in for. It need not be installed
 */
function vueLoaderHome({ loader }, root) {
  if (loader === COMPONENT_LOADER) return undefined
  let file
  try {
    file = require.resolve(loader, { paths: [root] })
  } catch {
    if (loader === 'vue-loader') return undefined
  }
  const owner = file && ownerOfMainLoader(file)
  if (owner && owner.isSupported) return owner.home
  const found = owner ? `vue-loader ${owner.version}` : path.normalize(loader)
  throw refusal(`can take the place of vue-loader 15, but not of ${found}.`)
}

module.exports = {
  COMPONENT_LOADER,
  compilesComponents,
  dropLaterVueLoaderPlugin,
  projectRules,
  vueLoaderHome,
  withVueRule
}
