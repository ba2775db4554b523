'use strict'
// compileTemplate: from a template to the code of a strict-mode module, in one call of the core.

const { resultWithAst, runCompilation } = require('../compilation')
const { compile } = require('../compile')
const { bareCopy } = require('../../core/objects')
const { Flag, Setting } = require('../../core/protocol')
const { mapOf } = require('../../source/single-map')
const { isDevelopment, planFor, requireString } = require('../options')
const { targetOf } = require('../../core/vue/version')
const { assetUrls } = require('./asset-urls')
const { compileWith } = require('./foreign')
const { preprocess } = require('./preprocess')

/**
 * @typedef {import('../../core/objects').Dictionary} Dictionary
 * @typedef {{ flags: number, settings: import('../../core/session').Settings[] }} TemplatePlan
 *
 * @typedef {object} Extras
 * @property {string} [namePrefix] of the variables that the code declares
 * @property {string} [assetPrefix] makes each `require("a")` a variable, which `assetImports` declares
 * @property {boolean} [listsSites] for coverage; it needs a source map
 * @property {boolean} [memoizes] the render function then needs `memoized`, of lib/component/runtime
 * @property {boolean} [listsMemos]
 * @property {boolean} [mayRunOnVue26] there, functional static trees have to find their own createElement
 */

const EMPTY_MODULE = 'var render = function () {}\nvar staticRenderFns = []\n'
const NO_ASSET_URLS = { flags: 0, settings: [] }

/** @param {Dictionary} options */
function flagsOf({
  isProduction = !isDevelopment(),
  prettify = true,
  isFunctional,
  isTS,
  optimizeSSR,
  sourceMap,
  compiler
}) {
  let flags = Flag.MODULE
  if (!isProduction) flags |= prettify ? Flag.MARK_STRIPPED | Flag.PRETTY : Flag.MARK_STRIPPED
  if (isFunctional) flags |= Flag.FUNCTIONAL
  if (isTS) flags |= Flag.TYPESCRIPT
  if (optimizeSSR) flags |= Flag.SSR
  if (sourceMap) flags |= Flag.SOURCE_MAP
  // Callers of @vue/component-compiler-utils always name a compiler, and may run on Vue 2.6.
  if (compiler) flags |= Flag.OWN_CREATE_ELEMENT
  return flags
}

/**
 * @param {Extras} extras
 * @returns {import('../../core/session').Settings}
 */
function settingsOf({ namePrefix, assetPrefix, listsSites, memoizes, listsMemos }) {
  const settings = []
  if (namePrefix) settings.push(Setting.NAME_PREFIX, namePrefix)
  if (assetPrefix) settings.push(Setting.ASSET_PREFIX, assetPrefix)
  if (listsSites) settings.push(Setting.SITES)
  if (memoizes) settings.push(Setting.MEMOIZE)
  if (listsMemos) settings.push(Setting.LIST_MEMOS)
  return settings
}

/**
 * What the options mean to the core, whichever compiler writes the render code.
 * @param {Dictionary} options a bare copy
 * @param {Dictionary} compilerOptions one too, which is completed
 * @param {Extras} [extras]
 */
function prepare(options, compilerOptions, extras) {
  const { transformAssetUrls } = options
  const assets = transformAssetUrls
    ? assetUrls(transformAssetUrls, options.transformAssetUrlsOptions)
    : NO_ASSET_URLS
  if (options.vueVersion) compilerOptions.vueVersion = options.vueVersion
  let flags = flagsOf(options) | assets.flags | (extras ? Flag.NARROW_RANGES : 0)
  if (targetOf(compilerOptions.vueVersion).isBefore27 || (extras && extras.mayRunOnVue26))
    flags |= Flag.OWN_CREATE_ELEMENT
  compilerOptions.bindings = options.bindings
  if (transformAssetUrls) compilerOptions.filename = options.filename
  return { flags, assetSettings: assets.settings, extraSettings: extras ? settingsOf(extras) : [] }
}

/** @param {Dictionary} options */
const isForeign = ({ compiler }) => compiler && compiler.compile !== compile

/**
 * For a job that compiles the template along with other blocks.
 * @param {Dictionary} options a bare copy
 * @param {Dictionary} compilerOptions one too
 * @param {Extras} extras
 * @returns {TemplatePlan | undefined} undefined if it needs a job of its own, as user code has a part in it
 */
function planTemplate(options, compilerOptions, extras) {
  if (isForeign(options)) return undefined
  const { flags, assetSettings, extraSettings } = prepare(options, compilerOptions, extras)
  const plan = planFor(compilerOptions, flags)
  return plan.hooks
    ? undefined
    : { flags: plan.flags, settings: [plan.settings, assetSettings, extraSettings] }
}

/**
 * @param {string} source
 * @param {Dictionary} options
 * @param {Extras} [extras]
 */
function runJob(source, options, extras) {
  const compilerOptions = bareCopy(options.compilerOptions)
  const { flags, assetSettings, extraSettings } = prepare(options, compilerOptions, extras)
  if (isForeign(options))
    return compileWith(options.compiler, source, compilerOptions, flags, assetSettings, extraSettings)
  const plan = planFor(compilerOptions, flags)
  const isUsual = plan.settings.length + extraSettings.length === 0
  plan.settings = isUsual ? assetSettings : plan.settings.concat(assetSettings, extraSettings)
  return runCompilation(source, plan)
}

/**
 * @param {string | undefined} filename
 * @param {string} source
 * @param {string} mappings
 */
function templateMap(filename, source, mappings) {
  return mapOf(filename == null ? 'template.html' : filename, source, mappings)
}

/** @param {Dictionary} options */
function unknownLanguage({ source, filename, preprocessLang, sourceMap }) {
  const subject = `Component ${filename} uses lang ${preprocessLang} for template`
  return {
    ast: {},
    code: EMPTY_MODULE,
    source,
    tips: [`${subject}. Please install the language preprocessor.`],
    errors: [`${subject}, however it is not installed.`],
    ...(sourceMap && { map: templateMap(filename, source, '') })
  }
}

/**
 * @param {object} givenOptions
 * @param {Extras} [extras] from our own callers, which also get the narrowest range of each error
 */
function compileTemplate(givenOptions, extras) {
  const options = bareCopy(givenOptions)
  const { filename, preprocessLang } = options
  requireString(options.source, 'source of a template')
  const source = preprocessLang
    ? preprocess(options.source, preprocessLang, { filename, ...options.preprocessOptions })
    : options.source
  if (source === undefined) return unknownLanguage(options)

  const job = runJob(source, options, extras)
  const failed = job.errors.length > 0
  const result = resultWithAst(job)
  result.code = failed ? EMPTY_MODULE : job.code
  if (extras && !failed)
    Object.assign(result, {
      assetImports: job.assetImports,
      sites: job.sites,
      copies: job.copies,
      memos: job.memos
    })
  result.source = source
  result.tips = job.tips
  result.errors = job.errors
  if (options.sourceMap) result.map = templateMap(filename, source, failed ? '' : job.mappings)
  return result
}

module.exports = { compileTemplate, planTemplate }
