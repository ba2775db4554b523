'use strict'
// The platform's options, as hooks expect to find them. Its modules and directives run in the core.

const { bareCopy, write } = require('../../core/objects')
const { BuiltIn, Command, Setting } = require('../../core/protocol')
const { handlerTable } = require('../../core/session')
const { TAGS, CASELESS_TAGS } = require('../../core/vocabulary')
const { planFor } = require('../options')
const { TemplateSession, loadOtherHandlers, usualHandlers } = require('../tree/session')

/** @typedef {import('../../core/session').Node} Node */

const HANDLERS = handlerTable(usualHandlers, loadOtherHandlers())

/**
 * @param {number} step a BuiltIn
 * @param {Node} element
 * @param {object} [context]
 * @param {Node} [context.options]
 * @param {Node} [context.directive]
 * @param {import('../../core/session').Settings} [context.settings]
 * @param {number} [context.flags]
 */
function applyBuiltIn(step, element, { options, directive, settings = [], flags = 0 } = {}) {
  const { delimiters, vueVersion, warn } = bareCopy(options)
  const plan = planFor(bareCopy({ delimiters, vueVersion, outputSourceRange: true }), flags)
  const job = new TemplateSession('', plan, HANDLERS)
  job.nodes = [element]
  job.directives = directive ? [directive] : []
  job.run(Command.APPLY_BUILT_IN, [...plan.settings, ...settings, Setting.BUILT_IN, step])
  for (const error of job.errors) {
    const { msg, ...range } = typeof error === 'string' ? { msg: error } : error
    if (warn) warn(msg, range)
  }
  return job
}

/**
 * @param {string} staticKey
 * @param {number} transform
 * @param {number} data
 */
const attributeModule = (staticKey, transform, data) => ({
  staticKeys: [staticKey],
  transformNode: (/** @type {Node} */ element, /** @type {Node} */ options) =>
    void applyBuiltIn(transform, element, { options }),
  genData: (/** @type {Node} */ element) => applyBuiltIn(data, element).code
})

const inputModule = {
  preTransformNode(/** @type {Node} */ element, /** @type {Node} */ options) {
    const { root } = applyBuiltIn(BuiltIn.INPUT_TYPES, element, { options })
    return root === element ? undefined : root
  }
}

/** @param {number} step */
const directiveOf =
  step => (/** @type {Node} */ element, /** @type {Node} */ directive, /** @type {Function} */ warn) =>
    applyBuiltIn(step, element, { directive, options: { warn } }).code === 'true'

/** @param {string[]} names */
function memberOf(names) {
  const members = new Set(names)
  return (/** @type {string} */ name) => members.has(name) || undefined
}

const [isHTML, isSVG, hasValue] = [TAGS.HTML, CASELESS_TAGS.SVG, TAGS.HAS_VALUE].map(memberOf)
const PROPERTY_OF_TAG = new Map(Object.entries({ option: 'selected', input: 'checked', video: 'muted' }))

const baseOptions = {
  expectHTML: true,
  modules: [
    attributeModule('staticClass', BuiltIn.CLASS, BuiltIn.CLASS_DATA),
    attributeModule('staticStyle', BuiltIn.STYLE, BuiltIn.STYLE_DATA),
    inputModule
  ],
  directives: {
    model: directiveOf(BuiltIn.MODEL),
    text: directiveOf(BuiltIn.TEXT),
    html: directiveOf(BuiltIn.HTML)
  },
  isPreTag: (/** @type {string} */ tag) => tag === 'pre',
  isUnaryTag: memberOf(TAGS.VOID),
  mustUseProp: (/** @type {string} */ tag, /** @type {string} */ type, /** @type {string} */ name) =>
    name === 'value'
      ? Boolean(hasValue(tag)) && type !== 'button'
      : PROPERTY_OF_TAG.has(tag) && PROPERTY_OF_TAG.get(tag) === name,
  canBeLeftOpenTag: memberOf(TAGS.OPTIONAL_END),
  isReservedTag: (/** @type {string} */ tag) => isHTML(tag) || isSVG(tag.toLowerCase()),
  getTagNamespace: (/** @type {string} */ tag) =>
    isSVG(tag.toLowerCase()) ? 'svg' : tag === 'math' ? tag : undefined,
  staticKeys: 'staticClass,staticStyle'
}

/**
 * @param {Node} options a bare copy
 * @param {Function} warn
 */
function mergeOptions(options, warn) {
  const { modules, directives } = options
  const merged = Object.create(baseOptions)
  if (modules) merged.modules = baseOptions.modules.concat(modules)
  if (directives)
    merged.directives = Object.assign(Object.create(baseOptions.directives), bareCopy(directives))
  for (const key in options) if (key !== 'modules' && key !== 'directives') write(merged, key, options[key])
  merged.warn = warn
  return merged
}

module.exports = { applyBuiltIn, mergeOptions }
