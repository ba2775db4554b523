'use strict'
// How a module reaches the run-time helpers.

const { tipText } = require('../../core/corrections')
const { IN_BUILDS } = require('../../core/corrections/component')
const { mendsFaults } = require('../../core/reading')
const { isInPackage } = require('../tips')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../../../types/component').CommonJs} CommonJs
 */

const DEFAULT_RUNTIME = 'vue-template-compiler-native/component-runtime'
const DEFAULT_MEMOIZE_RUNTIME = 'vue-template-compiler-native/memoize-runtime'

const quote = JSON.stringify

/**
 * @param {CommonJs} commonJs
 * @param {string} request
 */
const requireCall = (commonJs, request) =>
  commonJs.require ? commonJs.require(request) : `require(${quote(request)})`

/**
 * @param {Component} component
 * @param {string} prefix
 * @returns {string | undefined} an expression for the helpers, unless they are imported
 */
function helpersFrom({ adapter: { runtime, commonJs } }, prefix) {
  if (runtime === false) return `${prefix}runtime()`
  return commonJs && requireCall(commonJs, runtime || DEFAULT_RUNTIME)
}

/**
 * @param {string} name of the function that gives the helpers
 * @param {'normalize' | 'memoize'} module
 */
const heldRuntime = (name, module) =>
  `/* istanbul ignore next */\nfunction ${name}() {\nvar exports = {};\n` +
  `(function () {\n${require('../runtime').commonJsOf(module)}})()\nreturn exports\n}\n`

/**
 * Declares `memoized`. It has a module of its own, so that only the apps that use it get it.
 * @param {Component} component
 * @param {string} prefix
 */
function loadMemoize({ adapter: { runtime, memoizeRuntime = DEFAULT_MEMOIZE_RUNTIME, commonJs } }, prefix) {
  const name = `${prefix}memoized`
  if (runtime === false)
    return `${heldRuntime(`${name}Runtime`, 'memoize')}var ${name} = ${name}Runtime().memoized\n`
  if (commonJs) return `var ${name} = ${requireCall(commonJs, memoizeRuntime)}.memoized\n`
  return `import { memoized${prefix && ` as ${name}`} } from ${quote(memoizeRuntime)}\n`
}

/**
 * @param {Component} component
 * @param {string} prefix
 * @param {string[]} helpers for the code that follows
 * @param {string[]} early those that the code above has from `earlyHelper`
 */
function loadHelpers(component, prefix, helpers, early) {
  const { runtime } = component.adapter
  const from = helpersFrom(component, prefix)
  if (from) {
    const variables = helpers.map(name => `var ${prefix}${name} = ${from}.${name}\n`).join('')
    return runtime === false ? heldRuntime(`${prefix}runtime`, 'normalize') + variables : variables
  }
  let list = ''
  for (const name of [...helpers, ...early])
    list += `${list && ', '}${name}${prefix && ` as ${prefix}${name}`}`
  return `import { ${list} } from ${runtime ? quote(runtime) : `"${DEFAULT_RUNTIME}"`}\n`
}

/**
 * Unlike an import, a variable at the end of a module is not yet set for the code above it.
 * @param {Component} component
 * @param {string} prefix
 * @param {string} name
 */
function earlyHelper(component, prefix, name) {
  const from = helpersFrom(component, prefix)
  return `${from ? `${from}.` : prefix}${name}`
}

/**
 * Whether the module imports a script that other components may name too, and has to get options of its own.
 * @param {Component} component
 */
const claimsScript = ({ blocks: { script }, options, adapter }) =>
  Boolean(script && script.src && !adapter.commonJs && mendsFaults(options.corrections))

/**
 * Only the running app knows whether a script has two components.
 * @param {Component} component
 * @param {string} prefix
 * @param {string} script an expression for its default export
 */
function claimCall(component, prefix, script) {
  const hasTip = component.givesTips && !component.adapter.commonJs && !isInPackage(component.file.name)
  const tip = hasTip ? `, ${quote(`${component.shortPath}: ${tipText(IN_BUILDS.SHARED_SCRIPT)}`)}` : ''
  return `${earlyHelper(component, prefix, 'claim')}(${script}, ${quote(component.id)}${tip})`
}

module.exports = { claimCall, claimsScript, earlyHelper, loadHelpers, loadMemoize, requireCall }
