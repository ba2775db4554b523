'use strict'
// Takes over under Rspack, whose loader chains are made in Rust and cannot be edited. vue-loader's pitcher writes
// the chain of every block into a request, and a request can be.

const path = require('path')
const { mendsFaults } = require('../../../core/reading')
const { keyPersistentCache, relativeRequest } = require('../shared/compiler')
const { message } = require('./idle-watch')
const { BLOCKS_LOADER, requestOf, templateEntry } = require('./entries')
const { splitWithCorrections } = require('./split-with-corrections')
const { entriesFor, isTemplate } = require('./take-over')
const { isMainLoader, isPitcher, ownerOfPitcher } = require('../shared/vue-loader')

const NAME = 'VueTemplatePlugin'
const PITCHED = /(?:^|!)-!/
const THREADS_OR_CACHES = /[\\/](thread-loader|cache-loader)[\\/]/

/**
 * @typedef {import('./entries').Build} Build
 * @typedef {import('./entries').Entry} Entry
 * @typedef {import('webpack').Compiler} Compiler
 */

/** @param {string} request of one loader */
const pathOf = request => request.replace(/\?.*/s, '')

/**
 * @param {{ request: string, context: string }} data
 * @param {Entry} pitcher whose options are those of all of vue-loader's loaders
 * @param {Build} build
 */
function rewriteRequest({ request, context }, pitcher, build) {
  const isInTemplate = isTemplate({ resource: request })
  const parts = request.split('!').flatMap(part => {
    const given = { ...pitcher, loader: path.resolve(context, pathOf(part)) }
    const write = (/** @type {Entry} */ entry) =>
      entry === given ? part : requestOf({ ...entry, loader: relativeRequest(context, entry.loader) })
    return entriesFor(given, build, isInTemplate).map(write)
  })
  return parts.join('!')
}

/**
 * The chain of a component itself comes from the rules, so no loader can be put into it.
 * @param {Compiler} compiler
 * @param {import('./entries').Settings} settings
 * @param {Set<string>} unreached gets the files that vue-loader splits its own way
 */
function correctComponents(compiler, settings, unreached) {
  compiler.hooks.compilation.tap(NAME, compilation => {
    let hasRefused = false
    compiler.webpack.NormalModule.getCompilationHooks(compilation).loader.tap(NAME, given => {
      const context = /** @type {import('webpack').LoaderContext<unknown>} */ (given)
      const paths = context.loaders.map(loader => loader.path)
      const index = paths.findIndex(isMainLoader)
      if (index < 0 || paths.includes(BLOCKS_LOADER) || paths.some(isPitcher)) return
      const obstacle = THREADS_OR_CACHES.exec(paths.slice(0, index).join('!'))
      if (!obstacle) return splitWithCorrections(context, index, settings)
      if (!settings.corrections) return void unreached.add(context.resourcePath)
      const text = `cannot apply \`corrections: true\` under Rspack behind ${obstacle[1]}. Remove it from vue-loader's rule.`
      if (!hasRefused) compilation.errors.push(message(text))
      hasRefused = true
    })
  })
}

/**
 * @param {Compiler} compiler whose plugins have been applied
 * @param {Build} build
 */
function takeOverRequests(compiler, build) {
  const rules = /** @type {any[]} */ (compiler.options.module.rules)
  const pitcher = rules.find(rule => rule && typeof rule.loader === 'string' && isPitcher(rule.loader))
  const owner = pitcher && ownerOfPitcher(pitcher.loader)
  if (!owner || !owner.isSupported) return
  const ours = templateEntry(pitcher, owner, build)
  // A request can refer to options only by the ident of some rule. This one matches nothing.
  rules.push({ test: /$./, use: [ours] })
  keyPersistentCache(compiler.options, ours.ident)
  /** @type {Set<string>} */
  const unreached = new Set()
  if (mendsFaults(build.corrections)) correctComponents(compiler, ours.options, unreached)
  compiler.hooks.normalModuleFactory.tap(NAME, factory => {
    factory.hooks.beforeResolve.tap(NAME, data => {
      if (!PITCHED.test(data.request)) return
      // A component and its blocks have to be split alike.
      const keepsSplit = unreached.has(pathOf(data.contextInfo.issuer))
      data.request = rewriteRequest(data, pitcher, { ...build, keepsSplit })
    })
  })
}

/**
 * A warm cache resolves nothing, so the modules are counted when all are there.
 * @param {import('webpack').Compilation} compilation
 * @param {import('./idle-watch').IdleWatch} idleWatch
 */
function countModules(compilation, idleWatch) {
  for (const module of compilation.modules) {
    if (idleWatch.hasTakenOver) return
    const { loaders, resource } = /** @type {import('webpack').NormalModule} */ (module)
    if (loaders)
      idleWatch.count({ loaders: loaders.map(({ loader }) => ({ loader: pathOf(loader) })), resource })
  }
}

module.exports = { countModules, takeOverRequests }
