'use strict'
// What the template loader needs to know of the component around a template.

const { parseComponent } = require('../parse-component')
const { Origin, originOfFile, readResource } = require('./origin')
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
 * @param {Context} context
 * @param {Settings} settings
 */
function descriptorOf(context, settings) {
  const file = fileOf(context, settings)
  // The descriptors of Vue 2.6 do not keep the file's text.
  if (!settings.isVue27) return parseComponent(readResource(file), { corrections: settings.corrections })
  const { getDescriptor } = installationAt(settings.home).load('descriptorCache.js')
  return getDescriptor(file, settings.vueLoaderOptions, context)
}

/**
 * @param {Context} context
 * @param {Settings} settings
 * @param {unknown} id
 */
function bindingsOf(context, settings, id) {
  if (!settings.isVue27 || !settings.isBlock) return undefined
  const descriptor = descriptorOf(context, settings)
  // The bindings of a plain options object never change render code, and finding them takes Babel's parser.
  if (!descriptor.scriptSetup && PLAIN_OPTIONS.test(descriptor.script?.content ?? '')) return undefined
  const { resolveScript } = installationAt(settings.home).load('resolveScript.js')
  return resolveScript(descriptor, id, settings.vueLoaderOptions, context)?.bindings
}

/**
 * @param {Context} context
 * @param {Settings} settings
 * @param {string} template as the loader got it
 */
function originOf(context, settings, template) {
  if (!settings.isBlock) return originOfFile(context.resourcePath, template)
  const file = fileOf(context, settings)
  const { source, template: block } = descriptorOf(context, settings)
  if (block?.content !== template) return Origin.ofGenerated(file, template)
  return new Origin(file, source, template, block.start, block.end)
}

module.exports = { bindingsOf, originOf }
