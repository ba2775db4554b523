'use strict'
// The template step of a component.

const { traitsOf } = require('../../core/languages')
const { bareCopy } = require('../../core/objects')
const { isUnset } = require('../../core/reading')
const { mapOntoFile, mapToStart } = require('../../source/source-map')
const { compileTemplate, planTemplate } = require('../../template/compile-template')
const { placeForeignError } = require('../blocks/foreign-error')
const { originOfHtml, turnIntoHtml } = require('../blocks/html')
const { withCoverage } = require('../coverage')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../source/edits').Code} Code
 * @typedef {import('../../source/origin').Origin} Origin
 *
 * @typedef {object} Surroundings
 * @property {object} [bindings]
 * @property {boolean} [isTS]
 * @property {boolean} isScoped
 * @property {string} [namePrefix] of `render` and `staticRenderFns`
 * @property {boolean} [memoizes]
 * @property {string} [assetPrefix] of the variables that assets are imported as. Without one they are required
 */

/** What stands in for render code after an error. */
const emptyRenderCode = (prefix = '') =>
  `var ${prefix}render = function () {}\nvar ${prefix}staticRenderFns = []\n`

/**
 * @param {Component} component
 * @param {Block} block
 */
function isFunctional({ options: { template } }, block) {
  return template && template.isFunctional !== undefined
    ? template.isFunctional
    : Boolean(block.attrs.functional)
}

/**
 * A server renders once, and a functional component has no last render to compare with.
 * @param {Component} component
 * @param {Block} block
 */
function isMemoized(component, block) {
  const { memoize, isServer } = component.options
  const own = block.attrs.memoize
  return (
    (own === undefined ? Boolean(memoize) : own !== 'false') && !isServer && !isFunctional(component, block)
  )
}

/**
 * @param {Component} component
 * @param {import('./script').Script} [script]
 * @returns {Surroundings}
 */
function surroundingsOf({ blocks, isScoped }, script) {
  return {
    // A plain script's names are all read from the instance.
    bindings: blocks.setup && script && script.bindings,
    isTS: traitsOf(blocks.script && blocks.script.lang).isTypeScript,
    isScoped,
    namePrefix: undefined,
    assetPrefix: undefined,
    memoizes: false
  }
}

/**
 * As those of compileTemplate. Both they and their `compilerOptions` are bare.
 * @param {Component} component
 * @param {Block} block
 * @param {Surroundings} surroundings
 */
function templateOptions(component, block, { bindings, isTS, isScoped }) {
  const { template, corrections, isServer, vueVersion, compiler } = component.options
  const options = bareCopy(undefined)
  options.compiler = compiler
  options.isTS = isTS
  options.isProduction = component.isProduction
  options.optimizeSSR = isServer
  options.transformAssetUrls = true
  if (template) Object.assign(options, template, { preprocessLang: undefined })
  options.isFunctional = isFunctional(component, block)
  options.bindings = bindings
  options.vueVersion = vueVersion
  options.filename = component.file.name
  options.sourceMap = component.wantsMap

  const compilerOptions = (options.compilerOptions = bareCopy(options.compilerOptions))
  if (!('comments' in compilerOptions)) compilerOptions.comments = Boolean(block.attrs.comments)
  if (!isUnset(corrections)) compilerOptions.corrections = corrections
  compilerOptions.outputSourceRange = true
  compilerOptions.scopeId = isScoped ? `data-v-${component.id}` : null
  return options
}

/**
 * For the component's job.
 * @param {Component} component
 * @param {Block} block
 * @param {Surroundings} surroundings
 * @returns undefined if the template needs a job of its own
 */
function planTemplateBlock(component, block, surroundings) {
  const { options, adapter } = component
  if (block.src || block.lang !== 'html' || options.coverage || adapter.transformRender) return undefined
  const own = templateOptions(component, block, surroundings)
  surroundings.memoizes = isMemoized(component, block)
  return planTemplate(own, own.compilerOptions, surroundings)
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Origin} written
 * @param {string} [madeHtml]
 * @returns {Origin | undefined} undefined after an error
 */
function htmlOf(component, block, written, madeHtml) {
  const { lang = 'html' } = block
  if (lang === 'html' && madeHtml === undefined) return written
  const { preprocessOptions: given } = component.options.template || {}
  const options = typeof given === 'function' ? given(lang) : given
  try {
    const made = madeHtml === undefined ? component.preprocess(block, written) : { code: madeHtml }
    if (made) return originOfHtml(written, lang, made.code, options)
  } catch (error) {
    component.report('error', placeForeignError(error, written, 0), written.file)
    return undefined
  }
  const { origin, fault } = turnIntoHtml(written, lang, options)
  if (fault) component.report('error', fault, written.file)
  else if (!origin) component.fail(block, `There is no preprocessor for templates in "${lang}".`)
  return origin
}

/**
 * Code that says nothing of where it came from, as that of another compiler, leads to the start of the block.
 * @param {Component} component
 * @param {any} result of compileTemplate
 * @param {Origin} written
 * @param {Origin} html
 * @returns {Code}
 */
function renderCodeOf(
  component,
  { code, map: { mappings = '' } = {}, sites = [], copies = [] },
  written,
  html
) {
  if (!component.wantsMap) return { code }
  const { coverage } = component.options
  const mapped = { code, map: mappings ? mapOntoFile(mappings, html) : mapToStart(code, written) }
  if (!coverage) return mapped
  const variable = coverage === 'script' ? undefined : `${component.blocks.freePrefix}probes`
  return withCoverage(mapped, { origin: written, variable, sites, copies })
}

/**
 * Code that declares `render` and `staticRenderFns`, from a job of its own.
 * @param {Component} component
 * @param {Block} block
 * @param {Surroundings} surroundings
 * @param {string} [madeHtml] what a tool has made of the block
 * @returns {Code & { assetImports?: string }}
 */
function compileTemplateBlock(component, block, surroundings, madeHtml) {
  const standIn = { code: emptyRenderCode(surroundings.namePrefix) }
  const written = component.originOf(block)
  const html = written && htmlOf(component, block, written, madeHtml)
  if (!written || !html) return standIn
  const options = Object.assign(templateOptions(component, block, surroundings), {
    source: html.text,
    filename: written.file.name,
    sourceMap: component.wantsMap && html.leadsToFile
  })
  // Pug does not say where an element ends.
  const listsSites = component.options.coverage === true && html === written
  const compile = (/** @type {boolean} */ memoizes) =>
    compileTemplate(options, { ...surroundings, listsSites, memoizes })
  let result = compile(isMemoized(component, block))
  // Some code is valid only where Vue puts it.
  if (result.errors.length && isMemoized(component, block)) result = compile(false)
  for (const error of result.errors) component.report('error', html.locate(error), html.file)
  for (const tip of result.tips) component.report('tip', html.locate(tip), html.file)
  if (result.errors.length) return standIn
  try {
    const renderCode = renderCodeOf(component, result, written, html)
    const { transformRender } = component.adapter
    return {
      ...(transformRender ? transformRender(renderCode) : renderCode),
      assetImports: result.assetImports
    }
  } catch (/** @type {any} */ error) {
    component.report('error', written.locate(error.message), written.file)
    return standIn
  }
}

module.exports = {
  compileTemplateBlock,
  emptyRenderCode,
  isFunctional,
  isMemoized,
  planTemplateBlock,
  surroundingsOf
}
