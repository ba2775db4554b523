'use strict'
// What the template loader needs to know of the component around a template.

const { originIn } = require('../shared/origin')
const { installationAt, isMainLoader } = require('../shared/vue-loader')

/**
 * @typedef {import('./entries').Settings} Settings
 * @typedef {import('./template-loader').Context} Context
 */

const PLAIN_OPTIONS = /^\s*export default\s*\{/m

/**
 * Only a file that went through vue-loader has the extension appended; that of a `<template src>` seldom does.
 * @param {Context} context
 * @param {Settings} settings
 */
function fileOf({ resourcePath, loaders }, { vueLoaderOptions }) {
  const isAppended = vueLoaderOptions.appendExtension && loaders.some(({ path }) => isMainLoader(path))
  return isAppended ? resourcePath.replace(/\.[^.]+$/, '') : resourcePath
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
 * @param {Context} context
 * @param {Settings} settings
 * @param {string} template as the loader got it
 */
function originOf(context, settings, template) {
  const { corrections, vueVersion } = settings
  return originIn(context, fileOf(context, settings), template, { corrections, vueVersion })
}

module.exports = { bindingsOf, originOf }
