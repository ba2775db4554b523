'use strict'
// compileTemplate: from a template to the code of a strict-mode module, in one call of the core.

const { Compilation, resultWithAst } = require('../compilation')
const { compile } = require('../compile')
const { bareCopy } = require('../../core/objects')
const { Flag, Setting } = require('../../core/protocol')
const { mapOf } = require('../../source/single-map')
const { isDevelopment, planFor, requireString } = require('../options')
const { targetOf } = require('../../core/vue/version')
const { assetUrls } = require('./asset-urls')
const { compileWith } = require('./foreign')
const { preprocess } = require('./preprocess')

/** @typedef {import('../../core/objects').Dictionary} Dictionary */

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
 * @param {string} source
 * @param {Dictionary} options
 * @param {number} extraFlags
 */
function runJob(source, options, extraFlags) {
  const { compiler, transformAssetUrls } = options
  const assets = transformAssetUrls
    ? assetUrls(transformAssetUrls, options.transformAssetUrlsOptions)
    : NO_ASSET_URLS
  const compilerOptions = bareCopy(options.compilerOptions)
  if (options.vueVersion) compilerOptions.vueVersion = options.vueVersion
  let flags = flagsOf(options) | assets.flags | extraFlags
  if (targetOf(compilerOptions.vueVersion).isBefore27) flags |= Flag.OWN_CREATE_ELEMENT
  compilerOptions.bindings = options.bindings
  if (transformAssetUrls) compilerOptions.filename = options.filename
  const naming = []
  if (options.namePrefix) naming.push(Setting.NAME_PREFIX, options.namePrefix)
  if (options.assetPrefix) naming.push(Setting.ASSET_PREFIX, options.assetPrefix)
  if (compiler && compiler.compile !== compile)
    return compileWith(compiler, source, compilerOptions, flags, assets.settings, naming)
  const plan = planFor(compilerOptions, flags)
  plan.settings = plan.settings.length ? plan.settings.concat(assets.settings) : assets.settings
  if (naming.length) plan.settings = plan.settings.concat(naming)
  return new Compilation(source, plan).compile()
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
 * @param {number} [extraFlags] what our own integrations ask of the core, beyond the public options
 */
function compileTemplate(givenOptions, extraFlags = 0) {
  const options = bareCopy(givenOptions)
  const { filename, preprocessLang } = options
  requireString(options.source, 'source of a template')
  const source = preprocessLang
    ? preprocess(options.source, preprocessLang, { filename, ...options.preprocessOptions })
    : options.source
  if (source === undefined) return unknownLanguage(options)

  const job = runJob(source, options, extraFlags)
  const failed = job.errors.length > 0
  const result = resultWithAst(job)
  result.code = failed ? EMPTY_MODULE : job.code
  if (job.assets && !failed) result.assets = job.assets
  result.source = source
  result.tips = job.tips
  result.errors = job.errors
  if (options.sourceMap) result.map = templateMap(filename, source, failed ? '' : job.mappings)
  return result
}

module.exports = { compileTemplate }
