'use strict'
// The mode, the reporters and the timeline of one copy of Vue.

const vueConsole = require('../core/vue/console')

/**
 * @typedef {import('../compat/to-functions').Host & { timed: <T>(name: string, work: () => T) => T }} Host
 */

const [START_MARK, END_MARK] = ['compile', 'compile end']

/**
 * @template T
 * @param {string} name
 * @param {() => T} work
 */
function measure(name, work) {
  const { performance: timeline } = /** @type {any} */ (globalThis).window || {}
  if (!timeline || !timeline.measure) return work()
  timeline.mark(START_MARK)
  const result = work()
  timeline.mark(END_MARK)
  timeline.measure(name, START_MARK, END_MARK)
  for (const mark of [START_MARK, END_MARK]) timeline.clearMarks(mark)
  return result
}

/**
 * @param {any} Vue the constructor, or one that extends it
 * @returns {Host}
 */
function hostOf(Vue) {
  if (Vue.super) return hostOf(Vue.super)
  const { config, util } = Vue
  // A page has no NODE_ENV to ask. Only Vue's development builds guard `config` with a setter.
  const property = Object.getOwnPropertyDescriptor(Vue, 'config')
  const development = Boolean(property && property.set)
  return {
    version: Vue.version,
    isDevelopment: () => development,
    warn: util.warn,
    // Vue does not export its own.
    tip: (message, vm) => void (config.silent || vueConsole.tip(message, vm)),
    timed: (name, work) => (development && config.performance ? measure(name, work) : work())
  }
}

module.exports = { hostOf }
