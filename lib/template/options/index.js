'use strict'
// Turns compiler options into the flags and settings that the core takes.

const { onFirstUse } = require('../../core/lazy')
const { read } = require('../../core/objects')
const { Binding, FIELD_NAMES, Field, Flag, Limit, Setting } = require('../../core/protocol')
const { readingFlags } = require('../../core/reading')
const { targetOf } = require('../../core/vue/version')

/**
 * @typedef {import('../../core/objects').Dictionary} Dictionary
 * @typedef {import('../../core/session').Settings} Settings
 *
 * @typedef {object} Plan
 * @property {Dictionary} options a bare copy
 * @property {number} flags
 * @property {Settings} settings
 * @property {string[]} staticKeys
 * @property {import('./hooks').Hooks | undefined} hooks
 */

const bindingKinds = onFirstUse(() => require('../../core/bindings').BINDING_KINDS)
const hooks = onFirstUse(() => require('./hooks'))

// prettier-ignore
const HOOK_OPTIONS = new Set([
  'modules', 'directives', 'isReservedTag', 'isUnaryTag', 'canBeLeftOpenTag', 'isPreTag', 'mustUseProp', 'getTagNamespace'
])

/** @param {Dictionary} options */
function mayHaveHooks(options) {
  for (const key in options) if (HOOK_OPTIONS.has(key)) return true
  return false
}

// Bundlers replace `process.env.NODE_ENV` as a whole, and a page without one has no `process`.
function environment(/** @type {() => string | undefined} */ readVariable) {
  try {
    return readVariable()
  } catch {
    return undefined
  }
}

const readNodeEnv = () => process.env.NODE_ENV
const isDevelopment = () => environment(readNodeEnv) !== 'production'
const isServer = () => !('window' in globalThis) && environment(() => process.env.VUE_ENV) === 'server'

/**
 * @param {Dictionary} options
 * @param {boolean} development
 */
function flagsOf(options, development) {
  let flags = readingFlags(options.corrections)
  if (development) flags |= options.outputSourceRange ? Flag.DEVELOPMENT | Flag.RANGES : Flag.DEVELOPMENT
  if (options.whitespace === 'condense') flags |= Flag.CONDENSE
  if (!options.whitespace && options.preserveWhitespace === false) flags |= Flag.DROP_WHITESPACE
  if (options.comments) flags |= Flag.COMMENTS
  if (options.optimize === false) flags |= Flag.SKIP_OPTIMIZE
  if (!options.expectHTML && 'expectHTML' in options) flags |= Flag.NOT_HTML
  if (options.shouldDecodeNewlines) flags |= Flag.DECODE_NEWLINES
  if (options.shouldDecodeNewlinesForHref) flags |= Flag.DECODE_HREF_NEWLINES
  return flags
}

/**
 * @param {any} delimiters
 * @param {Settings} settings
 */
function addDelimiters({ 0: open, 1: close }, settings) {
  if (typeof open !== 'string' || typeof close !== 'string') {
    throw new TypeError('The option "delimiters" must be an array of two strings.')
  }
  settings.push(Setting.DELIMITERS, open, close)
}

/**
 * @param {Dictionary} bindings
 * @param {Settings} settings
 */
function addBindings(bindings, settings) {
  const kinds = bindingKinds()
  for (const name in bindings) {
    const type = read(bindings, name)
    if (typeof type !== 'string' || !type.startsWith('setup')) continue
    const kind = kinds.get(type)
    settings.push(Setting.BINDING, name, kind === undefined ? Binding.OTHER_SETUP : kind)
  }
}

/**
 * @param {string[]} keys
 * @param {Settings} settings
 */
function addStaticKeys(keys, settings) {
  const quarters = [0, 0, 0, 0]
  FIELD_NAMES.forEach((name, field) => {
    if (field !== Field.foreign && keys.includes(name)) quarters[field >> 4] |= 1 << (field & 15)
  })
  settings.push(Setting.STATIC_KEYS, ...quarters)
}

/**
 * @param {import('../../core/vue/version').Target} target
 * @returns {Settings}
 */
const settingsFor = ({ patch }) => (patch < Limit.VUE_PATCH ? [Setting.VUE_PATCH, patch] : [])

/**
 * @param {Dictionary} options a bare copy
 * @param {number} flags those that the caller adds
 * @param {boolean} [development]
 * @returns {Plan}
 */
function planFor(options, flags, development = isDevelopment()) {
  flags |= flagsOf(options, development)
  const settings = settingsFor(targetOf(options.vueVersion))
  /** @type {Plan} */
  const plan = { options, flags, settings, staticKeys: [], hooks: undefined }
  const { delimiters, bindings, scopeId } = options
  if (delimiters) addDelimiters(delimiters, plan.settings)
  if (scopeId && flags & Flag.SSR) plan.settings.push(Setting.SCOPE_ID, String(scopeId))
  if (bindings && read(bindings, '__isScriptSetup') !== false) {
    plan.flags |= Flag.SCRIPT_SETUP
    addBindings(bindings, plan.settings)
  }
  if ('staticKeys' in options) {
    plan.staticKeys = String(options.staticKeys || '').split(',')
    addStaticKeys(plan.staticKeys, plan.settings)
  }
  if (mayHaveHooks(options)) plan.hooks = hooks().findHooks(options, plan.settings)
  return plan
}

/**
 * @param {unknown} value
 * @param {string} what
 * @returns {asserts value is string}
 */
function requireString(value, what) {
  if (typeof value === 'string') return
  throw new TypeError(`The ${what} must be a string, but it is ${value === null ? 'null' : typeof value}.`)
}

module.exports = { planFor, isDevelopment, isServer, requireString, settingsFor }
