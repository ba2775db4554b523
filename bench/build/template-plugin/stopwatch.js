'use strict'
// Times the synchronous Vue-specific steps of a build, by wrapping the functions that do them.

/** @type {Record<string, number>} milliseconds in each step, without those of steps inside it */
const spent = { template: 0, script: 0, blocks: 0, styles: 0, glue: 0 }

let current
let since = 0

function switchTo(step) {
  const now = performance.now()
  if (current) spent[current] += now - since
  since = now
  const previous = current
  current = step
  return previous
}

function timed(step, action) {
  return function (...args) {
    const outer = switchTo(step)
    try {
      return action.apply(this, args)
    } finally {
      switchTo(outer)
    }
  }
}

/** Loading the loader counts towards its step. Its callback does not: there webpack goes on to parse the result. */
function timeLoader(step, request) {
  const file = require.resolve(request)
  const loader = timed(step, require)(file)
  const timedLoader = timed(step, function (...args) {
    this.callback = timed(undefined, this.callback)
    return loader.apply(this, args)
  })
  require.cache[file].exports = Object.assign(timedLoader, loader)
}

/** The plugin's look at every module counts towards the template step. */
function timePluginHook(compiler) {
  const register = tap => (tap.name === 'VueTemplatePlugin' ? { ...tap, fn: timed('template', tap.fn) } : tap)
  compiler.hooks.normalModuleFactory.tap('stopwatch', ({ hooks }) =>
    hooks.afterResolve.intercept({ register })
  )
}

/** Our loader puts its work off to the next turn of the event loop. */
function timeOurLoader() {
  const batch = timed('template', require)('../../../lib/integrations/webpack/shared/batch')
  const { answerInBatch } = batch
  batch.answerInBatch = (context, work) => answerInBatch(context, timed('template', work))
  timeLoader('template', '../../../lib/integrations/webpack/template-plugin/template-loader')
}

function timeVueSteps(compiler, isNative) {
  const sfc = require('vue/compiler-sfc')
  const pitcher = require('vue-loader/lib/loaders/pitcher')
  sfc.parse = timed('blocks', sfc.parse)
  sfc.compileScript = timed('script', sfc.compileScript)
  pitcher.pitch = timed('glue', pitcher.pitch)
  timeLoader('glue', 'vue-loader')
  timeLoader('styles', 'vue-loader/lib/loaders/stylePostLoader')
  if (isNative) timeOurLoader()
  else timeLoader('template', 'vue-loader/lib/loaders/templateLoader')
  timePluginHook(compiler)
}

module.exports = { spent, timed, timeVueSteps }
