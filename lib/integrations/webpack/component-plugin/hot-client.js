'use strict'
// Runs in the app during development, and tells the shared helper why a component's module has run again.

var hot = require('../../../component/runtime/generated/hot')

/** @typedef {string | number} ModuleId */

/** @type {Record<ModuleId, any>} the modules as they were before the latest update */
var former = {}

// @ts-ignore: the bundler defines it
module.hot.addStatusHandler(function (/** @type {string} */ status) {
  if (status !== 'dispose') return
  former = {}
  for (var id in require.cache) former[id] = require.cache[id]
})

/**
 * @param {ModuleId} id
 * @param {ModuleId[]} ignored
 */
function hasNewImports(id, ignored) {
  return (former[id] ? former[id].children : []).some(function (/** @type {ModuleId} */ child) {
    var latest = require.cache[child]
    return ignored.indexOf(child) < 0 && latest && latest !== former[child]
  })
}

/**
 * @param {ModuleId} id of the component's module
 * @param {{ exports: any, options: object }} component
 * @param {string} script its digest
 * @param {ModuleId[]} blocks the modules whose change the digest covers, or needs no new instances
 * @param {ModuleId} [scriptId] if the script is one of them
 */
exports.update = function (id, component, script, blocks, scriptId) {
  var isStale = hasNewImports(id, blocks) || (scriptId !== undefined && hasNewImports(scriptId, []))
  var isDone = hot.update(String(id), component, { script: script, source: '' }, isStale)
  // @ts-ignore: the types are not those of a page
  if (!isDone && typeof window === 'object') window.location.reload()
}
