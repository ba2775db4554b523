'use strict'
// Rewrites the loader chain of a module that webpack has resolved.

const { mendsFaults } = require('../../../core/reading')
const { BLOCKS_LOADER, blocksEntry, requestOf, templateEntry } = require('./entries')
const { isMainLoader, isPitcher, ownerOfTemplateLoader } = require('../shared/vue-loader')

const VUETIFY_LOADER = /[\\/]vuetify-loader[\\/]lib[\\/]loader\.js$/
const VUETIFY_MAP_LOADER = require.resolve('../shared/vuetify-map-loader')

/**
 * @typedef {import('./entries').Entry} Entry
 * @typedef {import('./entries').Build} Build
 * @typedef {{ loaders: Entry[], request: string, resource: string }} ResolvedModule
 */

/** @param {{ resource: string }} module */
const isTemplate = ({ resource }) => resource.includes('type=template')

/**
 * @param {Entry} entry
 * @param {Build} build
 * @param {boolean} isInTemplate
 * @returns {Entry[]} what stands in its place
 */
function entriesFor(entry, build, isInTemplate) {
  const owner = ownerOfTemplateLoader(entry.loader)
  if (owner && owner.isSupported) return [templateEntry(entry, owner, build)]
  if (mendsFaults(build.corrections) && !build.keepsSplit && isMainLoader(entry.loader))
    return [entry, blocksEntry(entry, build)]
  if (isInTemplate && VUETIFY_LOADER.test(entry.loader))
    return [{ loader: VUETIFY_MAP_LOADER }, entry, { loader: VUETIFY_MAP_LOADER, options: 'keep' }]
  return [entry]
}

/**
 * @param {ResolvedModule} module
 * @param {Build} build
 */
function chainFor(module, build) {
  const chain = module.loaders.filter(({ loader }) => loader !== BLOCKS_LOADER)
  // The pitcher runs nothing: it writes the chain into a new request, which comes here in its turn.
  if (chain.some(({ loader }) => isPitcher(loader))) return chain
  return chain.flatMap(entry => entriesFor(entry, build, isTemplate(module)))
}

/**
 * @param {ResolvedModule} module
 * @param {Build} build
 */
function takeOver(module, build) {
  if (!mendsFaults(build.corrections) && !isTemplate(module)) return
  const given = module.loaders
  const chain = chainFor(module, build)
  if (chain.length === given.length && chain.every((entry, index) => entry === given[index])) return
  module.loaders = chain
  module.request = [...chain.map(requestOf), module.resource].join('!')
}

module.exports = { entriesFor, isTemplate, takeOver }
