'use strict'
// The bundle has this file in place of lib/core/vue/installed.js.

/* global bundledVueVersion -- from the wrapper of browser.js, where the user's bundler can see the request */

/** @returns {import('../core/vue/installed').InstalledVue | undefined} */
function installedVue() {
  // @ts-ignore: see above
  const version = bundledVueVersion() || Object(/** @type {any} */ (globalThis).Vue).version
  return typeof version === 'string' ? { version } : undefined
}

module.exports = { installedVue }
