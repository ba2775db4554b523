'use strict'
// Stands in for vue-loader's template loader, with the same options and query.

const { parse: parseQuery } = require('querystring')
const { answerInBatch } = require('../shared/batch')
const { bindingsOf, originOf } = require('./component')
const { compileToModule } = require('../shared/render-code')
const { bubleOf } = require('../shared/vue-loader')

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
  if (corrections) options.corrections = true
  options.scopeId = query.scoped ? `data-v-${query.id}` : null
  options.comments = query.comments
  return options
}

/**
 * @param {Context} context
 * @param {Settings} settings
 * @param {string} source
 */
function templateOptionsOf(context, settings, source) {
  const options = settings.vueLoaderOptions
  const query = parseQuery(context.resourceQuery.slice(1))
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
 * @param {string} source
 */
module.exports = function templateLoader(source) {
  const settings = /** @type {Settings} */ (this.query)
  answerInBatch(this, () =>
    compileToModule(this, {
      options: templateOptionsOf(this, settings, source),
      mayRunOnVue26: !settings.isVue27,
      findOrigin: () => originOf(this, settings, source),
      lower: settings.es5 ? lowerFor(settings) : undefined
    })
  )
}
