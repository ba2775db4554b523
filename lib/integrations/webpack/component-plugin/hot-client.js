'use strict'
// Runs in the app during development, and tells the shared helper why a component's module has run again.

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

function reload() {
  // @ts-ignore: the types are not those of a page
  if (typeof window === 'object') window.location.reload()
}

/**
 * @param {ModuleId} id of the component's module
 * @param {string} script its digest
 * @param {ModuleId[]} blocks the modules whose change the digest covers, or needs no new instances
 * @param {ModuleId} [scriptId] if the script is one of them
 * @returns {object} the Update of component/runtime/hot.mjs
 */
exports.describe = function (id, script, blocks, scriptId) {
  return {
    script: script,
    hasNewImports: hasNewImports(id, blocks) || (scriptId !== undefined && hasNewImports(scriptId, [])),
    updateImporters: function () {
      var hot = Object(require.cache[id]).hot
      // It came with webpack 4.43.
      if (hot.invalidate) hot.invalidate()
      else reload()
    },
    reload: reload
  }
}
