'use strict'
// What the template loader needs to know of the component around a template.

const { parseComponent } = require('../parse-component')
const { Origin, readResource } = require('./origin')
const { installationAt } = require('./vue-loader')

/**
 * @typedef {import('./take-over').Settings} Settings
 * @typedef {import('./template-loader').Context} Context
 */

const PLAIN_OPTIONS = /^\s*export default\s*\{/m

/**
 * @param {Context} context
 * @param {Settings} settings
 */
function fileOf({ resourcePath }, { vueLoaderOptions }) {
  return vueLoaderOptions.appendExtension ? resourcePath.replace(/\.[^.]+$/, '') : resourcePath
}

/**
 * They come from vue-loader's caches, so that a script is compiled once for its own module and for this one.
 * @param {Context} context
 * @param {Settings} settings
 * @param {import('./template-loader').Query} query
 */
function bindingsOf(context, settings, query) {
  const { home, isVue27, vueLoaderOptions } = settings
  if (!isVue27 || 'external' in query) return undefined
  const { load } = installationAt(home)
  const descriptor = load('descriptorCache.js').getDescriptor(
    fileOf(context, settings),
    vueLoaderOptions,
    context
  )
  // The bindings of a plain options object never change render code, and finding them takes Babel's parser.
  if (!descriptor.scriptSetup && descriptor.script && PLAIN_OPTIONS.test(descriptor.script.content))
    return undefined
  const script = load('resolveScript.js').resolveScript(descriptor, query.id, vueLoaderOptions, context)
  return script ? script.bindings : undefined
}

/**
 * The file is split again: vue-loader's descriptor lacks its text on Vue 2.6, and goes stale under thread-loader.
 * @param {Context} context
 * @param {Settings} settings
 * @param {string} template as the loader got it
 */
function originOf(context, settings, template) {
  const file = fileOf(context, settings)
  const text = readResource(context, file)
  if (text === template) return new Origin(file, text, template)
  const block = parseComponent(text, { corrections: settings.corrections }).template
  if (!block || block.content !== template) return Origin.ofGenerated(file, template)
  return new Origin(file, text, template, block.start, block.end)
}

module.exports = { bindingsOf, originOf }
