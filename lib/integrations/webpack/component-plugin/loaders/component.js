'use strict'
// The loader of a component.

const path = require('path')
const { compileComponent } = require('../../../../component/compile-component')
const { hasDefaultExport } = require('../../../../component/script/run')
const { RUNTIME } = require('../../../../component/runtime')
const { namesakesOf } = require('../../../../component/scope-path')
const { relativeRequest } = require('../../shared/compiler')
const { remembered } = require('../../shared/remembered')
const { refusal } = require('../refusal')
const { requestFor } = require('../requests')
const { serverModuleIdOf } = require('../server-id')
const { answer, compilerOptionsOf, mayBeCached } = require('./compiling')

/**
 * @typedef {import('./compiling').Context} Context
 * @typedef {import('../../../../../types/component').Block} Block
 */

const HOT_CLIENT = require.resolve('../hot-client')
/**
 * The project's loaders are kept from our helpers.
 * @param {string} file
 */
const helperAt = file => remembered(folder => `!!${relativeRequest(folder, file)}`)
const hotClientFrom = helperAt(HOT_CLIENT)
const hotRuntimeFrom = helperAt(RUNTIME.hot.commonJs)
const runtimeFrom = helperAt(RUNTIME.normalize.esModule)
const memoizeRuntimeFrom = helperAt(RUNTIME.memoize.esModule)

const RESERVED_NAMES = ['module', 'require']
/** A rule may ask for a block by any other. */
const USUAL_ATTRIBUTES = { script: ['lang', 'setup'], template: ['functional', 'comments', 'memoize'] }

/**
 * @param {Block} block
 * @param {string[]} usual
 */
const isUnusual = ({ attrs }, usual) => Object.keys(attrs).some(name => !usual.includes(name))

/**
 * @param {Block} block a script
 * @param {import('../../../../../types/component').Whole} whole
 * @param {string[]} stayingLanguages
 * @param {boolean} isHot
 */
function isScriptApart(block, { hasStyles }, stayingLanguages, isHot) {
  const { lang = 'js', isInert, isStateless, callsRequire, callsImport } = block
  if (!stayingLanguages.includes(lang) || isUnusual(block, USUAL_ATTRIBUTES.script)) return true
  // Babel's preset for Vue's JSX, for one, looks for other default exports.
  if (!isInert) return true
  // What it requires comes before its component's styles, and their imports would overtake it.
  if (hasStyles && callsRequire) return true
  // The module runs again when its template changes. Instances outlive it, and a replaced module may load nothing.
  return isHot && Boolean(!isStateless || callsRequire || callsImport)
}

/**
 * @param {Context} context
 * @param {import('../../../../../types/component').ComponentOutline} outline
 */
function hotReloadCode(context, { names, signature, script, template, styles }) {
  const inner = script && !script.src ? script : undefined
  /** @param {{ request?: string } | undefined} block */
  const idOf = block => (block && block.request ? [`require.resolve(${JSON.stringify(block.request)})`] : [])
  const blocks = `[${[inner, template, ...styles].flatMap(idOf).join(', ')}]`
  const facts = ['module.id', JSON.stringify(signature.script), blocks, ...idOf(inner)].join(', ')
  const [client, runtime] = [hotClientFrom, hotRuntimeFrom].map(
    from => `require(${JSON.stringify(from(context.context))})`
  )
  const call = `${runtime}.update(String(module.id), ${names.component}, ${client}.describe(${facts}))`
  // Other loaders put their code before the comment.
  return `/* hot reload */\nif (module.hot) {\n  module.hot.accept()\n  ${call}\n}`
}

/**
 * @param {Context} context
 * @returns {import('../../../../../types/component').Adapter}
 */
function adapterFor(context) {
  const { query: settings } = context
  const { isServer, isTemplateApart, shadowMode, stayingLanguages = [], root } = settings
  // A cache may bring this module to a later build that has hot reload.
  const isHot = settings.isHot && Boolean(context.hot || settings.hasLastingCache || mayBeCached(context))
  return {
    request: (block, whole) => requestFor(block, whole, context, settings),
    standsApart: (block, whole) =>
      block.type === 'script'
        ? isScriptApart(block, whole, stayingLanguages, isHot)
        : Boolean(isTemplateApart) || isUnusual(block, USUAL_ATTRIBUTES.template),
    tail: isHot ? outline => hotReloadCode(context, outline) : undefined,
    importsTemplateFirst: true,
    reservedNames: RESERVED_NAMES,
    runtime: runtimeFrom(context.context),
    memoizeRuntime: memoizeRuntimeFrom(context.context),
    injectsStyles: isServer || shadowMode,
    serverModuleId: isServer ? serverModuleIdOf(root, context.resource) : undefined
  }
}

/**
 * @this {Context}
 * @param {string} source
 */
module.exports = function componentLoader(source) {
  const options = compilerOptionsOf(this, adapterFor(this))
  if (this.query.isProduction && this.query.exposeFilename)
    options.exposedFilename = path.basename(this.resourcePath)
  const result = compileComponent(source, options)
  const earlier = this.loaders[this.loaderIndex + 1]
  if (earlier && !result.script && !result.template && hasDefaultExport(source))
    throw refusal(`got JavaScript from ${earlier.path}, which compiles components itself.`)
  // Its id changes if one of these is made. webpack 4 would take them for changed on each rebuild.
  if (this.addMissingDependency && result.styles.some(style => style.attrs.scoped))
    for (const file of namesakesOf(this.query.root, this.resourcePath)) this.addMissingDependency(file)
  answer(this, result)
}
