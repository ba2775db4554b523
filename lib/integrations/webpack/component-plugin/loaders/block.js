'use strict'
// The loader of a block that has a module of its own. Where the project has loaders for the block's language, it
// stands on both sides of them.

const fs = require('fs')
const { compileBlock } = require('../../../../component/module')
const { errorWithoutStack } = require('../../shared/diagnostics')
const { BLOCK_QUERY, readQuery } = require('../requests')
const { answer, compilerOptionsOf } = require('./compiling')

/**
 * @typedef {import('./compiling').Context} Context
 * @typedef {import('../../../../../types/component').BlockRequest} BlockRequest
 * @typedef {import('../../../../../types/component').Code} Code
 */

/** @type {WeakMap<Context, string>} the component that a block was selected from */
const components = new WeakMap()

/**
 * A cache or a native loader between our two steps parts them.
 * @param {Context} context
 */
const componentOf = context =>
  components.get(context) || fs.readFileSync(context.resourcePath, 'utf8').replace(/^\ufeff/, '')

/**
 * @param {Context} context
 * @param {BlockRequest} request
 * @param {Record<string, string>} query
 * @param {Code} made by the project's loaders
 * @param {import('../../../../../types/component').ComponentOptions} options
 */
function finish(context, request, query, made, options) {
  if ('external' in query) {
    const external = { ...query, lang: undefined }
    return compileBlock(componentOf(context), { ...request, external, made }, options)
  }
  // The query says all about a style. Only an error needs the component, for its place.
  if (request.type === 'style') {
    const result = compileBlock(made.code, { ...request, external: query, made }, options)
    if (!result.errors.length) return result
    const { errors } = compileBlock(componentOf(context), { ...request, made }, options)
    return errors.length ? { ...result, errors } : result
  }
  return compileBlock(componentOf(context), { ...request, made }, options)
}

/**
 * @this {Context}
 * @param {string} source
 * @param {any} map
 */
module.exports = function blockLoader(source, map) {
  const { stage, appendExtension, isNativeCss } = this.query
  if (stage === 'drop') return this.callback(null, '')
  // css-loader sends the files of `@import` through some of the loaders behind it.
  if (!BLOCK_QUERY.test(this.resourceQuery)) return this.callback(null, source, map)

  const query = readQuery(this.resourceQuery)
  if (isNativeCss && query.module)
    throw errorWithoutStack("<style module> needs css-loader, in place of the bundler's own CSS.")
  const request = { type: /** @type {BlockRequest['type']} */ (query.type), index: Number(query.index || 0) }
  const options = { ...compilerOptionsOf(this), id: query.id }
  if (stage === 'finish') {
    const made = { code: source, map: typeof map === 'string' ? JSON.parse(map) : map || undefined }
    return answer(this, finish(this, request, query, made, options))
  }
  if (stage === 'select') components.set(this, source)
  const result = compileBlock(source, { ...request, raw: stage === 'select' }, options)
  if (appendExtension && query.type !== 'custom') this.resourcePath += `.${query.lang || 'html'}`
  answer(this, result)
}
