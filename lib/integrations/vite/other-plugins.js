'use strict'
// A preset may bring @vitejs/plugin-vue2, or a fork of it. Ours takes its place in the list, and its options.

/**
 * @typedef {import('../../../types/vite').Options} Options
 * @typedef {Record<string, any>} Plugin
 */

const COMPILES_VUE_2 = /(^|[:/-])vue-?2(\.\d)?$/
const OPTIONS = ['include', 'exclude', 'corrections', 'memoize', 'script', 'template', 'style']
const KEPT_MEMBERS = ['name', 'enforce', 'apply', 'configResolved']

/** @type {WeakMap<object, Options>} by a plugin's `configResolved`, which its copies share */
const knownOptions = new WeakMap()

/**
 * The stock plugin shows its options to nobody. But it stores the dev server in them, and a setter learns where.
 * @param {Plugin} plugin
 * @returns {Record<string, unknown> | undefined}
 */
function probeOptions({ configureServer }) {
  if (typeof configureServer !== 'function') return undefined
  let found
  const spy = {
    configurable: true,
    set() {
      found = this
    }
  }
  Object.defineProperty(Object.prototype, 'devServer', spy)
  try {
    configureServer(undefined)
  } catch {
    return undefined
  } finally {
    Reflect.deleteProperty(Object.prototype, 'devServer')
  }
  return found
}

/**
 * @param {Plugin} plugin
 * @returns {Options}
 */
function optionsOf(plugin) {
  const key = plugin.configResolved || plugin
  const all = knownOptions.get(key) || Object(plugin.api).options || probeOptions(plugin)
  if (!all)
    throw new Error(
      `The plugin "${plugin.name}" compiles components too, and vue-template-compiler-native/vite cannot read its options. Remove one of the two.`
    )
  const taken = Object.fromEntries(Object.entries(all).filter(([name]) => OPTIONS.includes(name)))
  knownOptions.set(key, taken)
  return taken
}

/**
 * @param {unknown} earlier
 * @param {unknown} later
 * @returns {any}
 */
function merged(earlier, later) {
  const isRecord = (/** @type {unknown} */ value) => Object(value).constructor === Object && Boolean(value)
  if (later === undefined) return earlier
  if (!isRecord(earlier) || !isRecord(later)) return later
  const entries = Object.entries(Object(later)).map(([key, value]) => [
    key,
    merged(Object(earlier)[key], value)
  ])
  return { ...Object(earlier), ...Object.fromEntries(entries) }
}

/** @type {WeakSet<object>} */
const ours = new WeakSet()

/**
 * @param {Plugin} plugin
 * @param {Options} options
 */
function declareOurs({ configResolved }, options) {
  ours.add(configResolved)
  knownOptions.set(configResolved, options)
}

/**
 * Gives our hooks to the first plugin for Vue 2, and leaves the others none. Vite has not yet gathered them.
 * @param {readonly Plugin[]} plugins all of a configuration
 * @param {Plugin} own as we made it
 * @returns {Options | undefined} those of all, with ours last; undefined if a later one of ours takes over
 */
function takeOver(plugins, own) {
  const all = plugins.filter(
    ({ name, configResolved, transform }) =>
      knownOptions.has(configResolved) || (COMPILES_VUE_2.test(name) && transform)
  )
  const [last = own] = all.filter(({ configResolved }) => ours.has(configResolved)).slice(-1)
  if (last.configResolved !== own.configResolved) return undefined
  const options = [...all.filter(plugin => plugin !== last), last].map(optionsOf).reduce(merged)
  const hooks = Object.entries(own).filter(([member]) => !KEPT_MEMBERS.includes(member))
  for (const plugin of all)
    for (const member of Object.keys(plugin)) if (!KEPT_MEMBERS.includes(member)) delete plugin[member]
  Object.assign(all[0] || {}, Object.fromEntries(hooks))
  return options
}

module.exports = { declareOurs, takeOver }
