'use strict'
// Gives a runtime-only Vue 2 what the full build has: Vue.compile, and a $mount that compiles.

const { Flag } = require('../core/protocol')
const { functionCompiler } = require('../compat/to-functions')
const { hostOf } = require('./host')
const { compilingMount } = require('./mount')

/** @type {WeakSet<Function>} */
const installed = new WeakSet()

/** @param {any} Vue */
function install(Vue) {
  if (!Vue || !Vue.prototype || typeof Vue.prototype.$mount !== 'function')
    throw new TypeError('install() takes the Vue 2 constructor.')
  if (installed.has(Vue)) return
  installed.add(Vue)
  const host = hostOf(Vue)
  const compile = functionCompiler(Flag.FULL_BUILD, host)
  Vue.compile = compile
  Vue.prototype.$mount = compilingMount(Vue.prototype.$mount, compile, host)
}

// A plain assignment, so that Node finds the name for an ESM import.
exports.install = install
