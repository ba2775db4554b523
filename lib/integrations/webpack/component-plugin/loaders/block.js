'use strict'
// The loader of a block that has a module of its own. Where the project has loaders for the block's language, it
// stands on both sides of them.

const { compileBlock } = require('../../../../component/compile-block')
const { errorWithoutStack } = require('../../shared/diagnostics')
const { readResource } = require('../../shared/origin')
const { htmlToCompile } = require('../../shared/written-html')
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
const componentOf = context => components.get(context) || readResource(context, context.resourcePath).text

/**
 * @param {Context} context
 * @param {BlockRequest} request
 * @param {Record<string, string>} query
 * @param {Code} made by the project's loaders
 * @param {import('../../../../../types/component').ComponentOptions} options
 */
function finish(context, request, query, made, options) {
  const alone = (/** @type {string} */ text) =>
    compileBlock(text, { ...request, external: { ...query, lang: undefined }, made }, options)
  const inComponent = () => compileBlock(componentOf(context), { ...request, made }, options)
  if ('external' in query) return alone(componentOf(context))
  if (request.type === 'template') {
    const result = inComponent()
    // The file on disk has no template if a loader makes the component of it.
    return result.code ? result : alone(made.code)
  }
  // The query says all about a style. Only an error or a tip needs the component, and a v-bind() alone gives a tip.
  const result = alone(made.code)
  if (result.errors.length + result.tips.length === 0) return result
  const whole = inComponent()
  return whole.code || whole.errors.length ? whole : { ...result, tips: [] }
}

/**
 * @this {Context}
 * @param {string} source
 * @param {any} map
 */
module.exports = function blockLoader(source, map) {
  const { stage, appendExtension, isGlobalCss } = this.query
  if (stage === 'drop') return this.callback(null, '')
  // css-loader sends the files of `@import` through some of the loaders behind it.
  if (!BLOCK_QUERY.test(this.resourceQuery)) return this.callback(null, source, map)

  const query = readQuery(this.resourceQuery)
  if (isGlobalCss && query.module)
    throw errorWithoutStack("<style module> needs css-loader, or a rule with the type 'css/module'.")
  const request = { type: /** @type {BlockRequest['type']} */ (query.type), index: Number(query.index || 0) }
  const options = { ...compilerOptionsOf(this), id: query.id }
  if (stage === 'finish') {
    const template = { name: this.resourcePath, query, made: source }
    const code = request.type === 'template' ? htmlToCompile(this, template, this.query) : source
    const made = { code, map: typeof map === 'string' ? JSON.parse(map) : map || undefined }
    return answer(this, finish(this, request, query, made, options))
  }
  if (stage === 'select') components.set(this, source)
  const result = compileBlock(source, { ...request, raw: stage === 'select' }, options)
  if (appendExtension && query.type !== 'custom') this.resourcePath += `.${query.lang || 'html'}`
  answer(this, result)
}
