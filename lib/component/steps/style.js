'use strict'
// The style step of a component.

const path = require('path')
const { traitsOf } = require('../../core/languages')
const { targetOf } = require('../../core/vue/version')
const { originalPosition } = require('../../source/source-map')
const { compileStyle } = require('../../style')
const { blockAsWritten } = require('../blocks/as-written')
const { placeForeignError } = require('../blocks/foreign-error')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').Code} Code
 * @typedef {import('../../source/origin').Origin} Origin
 */

/**
 * @param {Component} component
 * @param {Block} block
 */
const isScoped = ({ options }, block) => Boolean(block.attrs.scoped) && options.scoped !== false

/**
 * Whether nothing but the core has a part in a style.
 * @param {Component} component
 * @param {Block} block
 */
function isPlainCss({ options, adapter }, { src, lang }) {
  const { isStyle, needsPreprocessor } = traitsOf(lang)
  return isStyle && !needsPreprocessor && !src && !options.style && !adapter.preprocess
}

/**
 * A fault in CSS that another tool has made is found through that tool's map, or else shown as it is.
 * @param {import('../../style/syntax-error').CssSyntaxError} error
 * @param {Origin} origin
 * @param {any} map
 */
function placeInMadeCss(error, origin, map) {
  const { file } = origin
  const found = map && originalPosition(map, error.line - 1, error.column - 1)
  if (!found || path.basename(found.source) !== path.basename(file.name)) {
    const msg = `${error.reason}, in the CSS that was made of this block:\n\n${error.showSourceCode()}`
    return origin.locate(msg)
  }
  const start = file.lines.offsetOf(found.line, found.column)
  return { msg: error.reason, start, end: start }
}

/**
 * @param {Component} component
 * @param {Block} block
 * @param {Origin} origin
 * @param {Code} [made] the CSS that a tool has made of the block
 * @returns {Code}
 */
function compileStyleBlock(component, block, origin, made) {
  const { options, wantsMap } = component
  const raw = blockAsWritten(block, origin, wantsMap && !made)
  const input = made || raw
  const { code, map, errors } = compileStyle({
    ...options.style,
    source: input.code,
    map: wantsMap ? input.map : undefined,
    filename: origin.file.name,
    id: `data-v-${component.id}`,
    scoped: isScoped(component, block),
    isProd: component.isProduction,
    corrections: options.corrections,
    vueVersion: targetOf(options.vueVersion).isBefore27 ? '2.6.14' : undefined,
    preprocessLang: made ? undefined : block.lang
  })
  for (const error of /** @type {any[]} */ (errors)) {
    const found =
      error.name !== 'CssSyntaxError' || error.source === raw.code
        ? placeForeignError(error, raw.origin, raw.padding)
        : error.source === origin.text
        ? placeForeignError(error, origin, 0)
        : placeInMadeCss(error, origin, made && made.map)
    component.report('error', found, origin.file)
  }
  return { code, map: /** @type {any} */ (map) }
}

/**
 * The CSS of a style that no tool will ask for.
 * @param {Component} component
 * @param {Block} block
 * @returns {Code}
 */
function finishStyle(component, block) {
  const origin = component.originOf(block)
  if (!origin) return { code: '' }
  try {
    const made = component.preprocess(block, origin)
    if (made || traitsOf(block.lang).isStyle) return compileStyleBlock(component, block, origin, made)
    component.fail(block, `There is no preprocessor for styles in "${block.lang}".`)
  } catch (/** @type {any} */ error) {
    if (error.line) component.report('error', placeForeignError(error, origin, 0), origin.file)
    else component.fail(block, error.message)
  }
  return { code: '' }
}

module.exports = { compileStyleBlock, finishStyle, isPlainCss, isScoped }
