'use strict'
// The style step of a component.

const path = require('path')
const { traitsOf } = require('../../core/languages')
const { targetOf } = require('../../core/vue/version')
const { LineEnd, Lines } = require('../../source/lines')
const { positionsIn } = require('../../source/source-map')
const { compileStyle } = require('../../style')
const { blockAsWritten } = require('../blocks/as-written')
const { placeForeignError } = require('../blocks/foreign-error')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').Code} Code
 * @typedef {import('../../source/origin').Origin} Origin
 * @typedef {import('../../../types/compiler-sfc').StyleTip} StyleTip
 */

/**
 * @param {Component} component
 * @param {Block} block
 */
const isScoped = ({ options }, block) => Boolean(block.attrs.scoped) && options.scoped !== false

/** @param {Block} block */
const isWholeFile = ({ src, start }) => Boolean(src) || start === 0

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
 * Leads from offsets in the CSS that another tool has made to those in the file, as far as the tool's map does.
 * @param {string} css
 * @param {Origin} origin
 * @param {any} map
 * @returns {(offset: number) => number | undefined}
 */
function wayBack(css, { file }, map) {
  if (!map) return () => undefined
  const [lines, originalAt] = [new Lines(css, LineEnd.LINE_FEED), positionsIn(map)]
  return offset => {
    const { line, column } = lines.positionOf(offset)
    const found = originalAt(line, column)
    if (!found || path.basename(found.source) !== path.basename(file.name)) return undefined
    return file.lines.offsetOf(found.line, found.column)
  }
}

/**
 * A fault in CSS that another tool has made is found through that tool's map, or else shown as it is.
 * @param {import('../../style/syntax-error').CssSyntaxError} error
 * @param {Origin} origin
 * @param {any} map
 */
function placeInMadeCss(error, origin, map) {
  const start = wayBack(error.source, origin, map)(error.offset)
  if (start !== undefined) return { msg: error.reason, start, end: start }
  return origin.locate(
    `${error.reason}, in the CSS that was made of this block:\n\n${error.showSourceCode()}`
  )
}

/**
 * @param {string} source the CSS that the core has read
 * @param {ReturnType<typeof blockAsWritten>} raw
 * @param {Origin} origin
 * @param {Code} [made]
 * @returns {(tip: StyleTip) => import('../component').Located}
 */
function placerOfTips(source, raw, origin, made) {
  if (source === origin.text) return tip => origin.locate(tip)
  const { padding } = raw
  if (source === raw.code)
    return ({ msg, start, end }) => raw.origin.locate({ msg, start: start - padding, end: end - padding })
  const offsetInFile = wayBack(source, origin, made && made.code === source && made.map)
  return tip => {
    const msg = `${tip.msg}\nIn the CSS that was made of this block: ${source.slice(tip.start, tip.end)}`
    const start = offsetInFile(tip.start)
    return start === undefined ? origin.locate(msg) : { msg, start, end: start }
  }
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
  const { code, map, errors, tips } = compileStyle({
    ...options.style,
    source: input.code,
    map: wantsMap ? input.map : undefined,
    filename: origin.file.name,
    id: `data-v-${component.id}`,
    scoped: isScoped(component, block),
    isProd: component.isProduction,
    corrections: options.corrections,
    cssVars: isWholeFile(block) ? [] : component.descriptor.cssVars,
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
  for (const source of new Set(tips.map(tip => tip.source))) {
    const place = placerOfTips(source, raw, origin, made)
    for (const tip of tips) if (tip.source === source) component.report('tip', place(tip), origin.file)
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
