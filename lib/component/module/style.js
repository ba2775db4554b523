'use strict'
// The style step of a component.

const path = require('path')
const { diagnosticAt } = require('../../source/diagnostic')
const { originalPosition } = require('../../source/source-map')
const { compileStyle } = require('../../style')
const { placeForeignError } = require('./foreign-error')
const { rawBlock } = require('./raw')

/**
 * @typedef {import('./component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').Code} Code
 * @typedef {import('../../source/origin').Origin} Origin
 */

const KNOWN_LANGUAGES = /^(css|p(ost)?css|s[ac]ss|less|styl(us)?)$/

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
    return diagnosticAt(file, origin.place({}), msg)
  }
  const start = file.lines.offsetOf(found.line, found.column)
  return diagnosticAt(file, { start, end: start }, error.reason)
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
  const raw = rawBlock(block, origin, wantsMap && !made)
  const input = made || raw
  const { code, map, errors } = compileStyle({
    ...options.style,
    source: input.code,
    map: wantsMap ? input.map : undefined,
    filename: origin.file.name,
    id: `data-v-${component.id}`,
    scoped: Boolean(block.attrs.scoped) && options.scoped !== false,
    isProd: component.isProduction,
    corrections: options.corrections,
    preprocessLang: made ? undefined : block.lang
  })
  for (const error of /** @type {any[]} */ (errors)) {
    if (error.name !== 'CssSyntaxError' || error.source === raw.code)
      component.errors.push(placeForeignError(error, raw.origin, raw.padding))
    else if (error.source === origin.text) component.errors.push(placeForeignError(error, origin, 0))
    else component.errors.push(placeInMadeCss(error, origin, made && made.map))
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
    if (made || KNOWN_LANGUAGES.test(String(block.lang)))
      return compileStyleBlock(component, block, origin, made)
    component.fail(component.tagOf(block), `There is no preprocessor for styles in "${block.lang}".`)
  } catch (/** @type {any} */ error) {
    if (error.line) component.errors.push(placeForeignError(error, origin, 0))
    else component.fail(component.tagOf(block), error.message)
  }
  return { code: '' }
}

module.exports = { compileStyleBlock, finishStyle }
