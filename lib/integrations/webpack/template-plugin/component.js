'use strict'
// What the template loader needs to know of the component around a template.

const { compileScript } = require('../../../component/compile-script')
const { originIn } = require('../shared/origin')
const { installationAt, isMainLoader } = require('../shared/vue-loader')

/**
 * @typedef {import('./entries').Settings} Settings
 * @typedef {import('./template-loader').Context} Context
 */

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
 * vue-loader compiles the script itself, so it gets no corrections here either.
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
  if (!descriptor.script && !descriptor.scriptSetup) return undefined
  const { babelParserPlugins } = vueLoaderOptions
  const options = { id: query.id, sourceMap: false, corrections: false, babelParserPlugins }
  return compileScript(descriptor, options).bindings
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

module.exports = { bindingsOf, fileOf, originOf }
