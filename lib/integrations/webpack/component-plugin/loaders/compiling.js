'use strict'
// What the loaders of components and of blocks share: the options of the compiler, and the way to answer.

const { sep } = require('path')
const { emitDiagnostics } = require('../../shared/diagnostics')
const { packageNameOf } = require('../../shared/packages')

/**
 * @typedef {import('../own-steps').LoaderOptions} LoaderOptions
 * @typedef {import('webpack').LoaderContext<LoaderOptions> & { query: LoaderOptions }} Context
 */

/** @param {LoaderOptions} settings */
function loweringOf({
  lowersByDefault,
  isTranspiled,
  es5 = lowersByDefault && !isTranspiled,
  buble,
  transpileOptions
}) {
  if (!es5) return undefined
  const loadBuble = () => {
    if (buble) return require(buble)
    throw new Error('that needs vue-template-es2015-compiler, which is not installed')
  }
  // Loaded late: most builds never lower anything.
  return (/** @type {import('../../../../../types/component').Code} */ module) =>
    require('../../shared/es5').lowerToEs5(module, loadBuble, transpileOptions)
}

/**
 * @param {Context} context
 * @param {import('../../../../../types/component').Adapter} [adapter]
 * @returns {import('../../../../../types/component').ComponentOptions}
 */
function compilerOptionsOf({ query: settings, resourcePath, sourceMap }, adapter) {
  const { root, isProduction, corrections, vueVersion, compiler, compilerOptions, prettify } = settings
  return {
    filename: resourcePath,
    root,
    isProduction,
    isServer: settings.isServer && settings.optimizeSSR !== false,
    sourceMap,
    corrections,
    memoize: settings.memoize,
    vueVersion,
    compiler,
    assets: 'require',
    script: { babelParserPlugins: settings.babelParserPlugins },
    template: { compilerOptions, prettify, transformAssetUrls: settings.transformAssetUrls || true },
    adapter: { transformRender: loweringOf(settings), ...adapter }
  }
}

/**
 * In a thread, a loader does not see those that are before thread-loader.
 * @param {Context} context
 */
const mayBeCached = context =>
  'thread-loader' in context || context.loaders.some(({ path }) => packageNameOf(path) === 'cache-loader')

/**
 * Later loaders read a map's sources as URLs, in which a backslash parts nothing.
 * @param {{ sources: string[] }} map
 */
const withSlashes = map => ({ ...map, sources: map.sources.map(name => name.split(sep).join('/')) })

/**
 * Some caches would keep a module that has a stand-in for a block, and forget its errors. cache-loader does not
 * heed `cacheable`, but stores nothing that depends on a missing file.
 * @param {Context} context
 */
function keepFromCaches(context) {
  context.cacheable(false)
  if (mayBeCached(context)) context.addDependency(`${context.resourcePath}.failed`)
}

/**
 * After an error the module still runs, so that hot reload can go on from it.
 * @param {Context} context
 * @param {import('../../../../../types/component').BlockResult} result
 */
function answer(context, { code, map, errors, tips, dependencies, missingDependencies }) {
  for (const file of dependencies) context.addDependency(file)
  // webpack 4 has one list for both.
  const waitFor = context.addMissingDependency || context.addDependency
  for (const file of missingDependencies) waitFor.call(context, file)
  if (errors.length) keepFromCaches(context)
  emitDiagnostics(context, { errors, tips }, context.query)
  context.callback(null, code, /** @type {any} */ (map && withSlashes(map)))
}

module.exports = { answer, compilerOptionsOf, mayBeCached }
