'use strict'
// Stands in for vue-loader's template loader, with the same options and query.

const { parse: parseQuery } = require('querystring')
const { isUnset } = require('../../../core/reading')
const { answerInBatch } = require('../shared/batch')
const { bindingsOf, fileOf, originOf } = require('./component')
const { compileToModule } = require('../shared/render-code')
const { bubleOf } = require('../shared/vue-loader')
const { htmlToCompile } = require('../shared/written-html')

/**
 * @typedef {import('./entries').Settings} Settings
 * @typedef {import('webpack').LoaderContext<Settings> & { minimize?: boolean }} Context
 * @typedef {import('querystring').ParsedUrlQuery} Query
 */

/**
 * @param {Settings} settings
 * @param {Query} query
 */
function compilerOptionsOf({ vueLoaderOptions, corrections }, query) {
  const options = Object.assign({ outputSourceRange: true }, vueLoaderOptions.compilerOptions)
  if (!isUnset(corrections)) options.corrections = corrections
  options.scopeId = query.scoped ? `data-v-${query.id}` : null
  options.comments = query.comments
  return options
}

/**
 * @param {Context} context
 * @param {Settings} settings
 * @param {Query} query
 * @param {string} source
 */
function templateOptionsOf(context, settings, query, source) {
  const options = settings.vueLoaderOptions
  return {
    source,
    filename: context.resourcePath,
    sourceMap: context.sourceMap,
    compiler: options.compiler,
    compilerOptions: compilerOptionsOf(settings, query),
    transformAssetUrls: options.transformAssetUrls || true,
    // vue-loader does not look at webpack's `mode` here.
    isProduction: Boolean(
      options.productionMode || context.minimize || process.env.NODE_ENV === 'production'
    ),
    isFunctional: Boolean(query.functional),
    optimizeSSR: context.target === 'node' && options.optimizeSSR !== false,
    prettify: options.prettify,
    vueVersion: settings.vueVersion,
    bindings: bindingsOf(context, settings, query)
  }
}

/**
 * @param {Settings} settings
 * @returns {import('../shared/render-code').Lower}
 */
function lowerFor({ home, vueLoaderOptions }) {
  // Loaded late: most builds never lower anything.
  return module =>
    require('../shared/es5').lowerToEs5(module, () => bubleOf(home), vueLoaderOptions.transpileOptions)
}

/**
 * @this {Context}
 * @param {string} made
 */
module.exports = function templateLoader(made) {
  const settings = /** @type {Settings} */ (this.query)
  answerInBatch(this, () => {
    const query = parseQuery(this.resourceQuery.slice(1))
    const source = htmlToCompile(this, { name: fileOf(this, settings), query, made }, settings)
    return compileToModule(this, {
      options: templateOptionsOf(this, settings, query, source),
      mayRunOnVue26: !settings.isVue27,
      findOrigin: () => originOf(this, settings, source),
      lower: settings.es5 ? lowerFor(settings) : undefined
    })
  })
}
