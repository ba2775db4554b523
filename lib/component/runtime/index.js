'use strict'
// Where the run-time helpers are, for the integrations. `npm run generate` makes the CommonJS of the ES modules.

const fs = require('fs')
const { inPackage } = require('../../core/installation')

/** @param {string} name */
const formsOf = name => ({
  esModule: inPackage(`lib/component/runtime/${name}.mjs`),
  commonJs: inPackage(`lib/component/runtime/generated/${name}.js`)
})

const RUNTIME = {
  normalize: formsOf('normalize'),
  hot: formsOf('hot'),
  // It is written as several modules, and generated as one.
  memoize: { ...formsOf('memoize'), esModule: inPackage('lib/component/runtime/generated/memoize.mjs') }
}

/** @type {Map<string, string>} */
const codes = new Map()

/** @param {keyof RUNTIME} name */
function commonJsOf(name) {
  if (!codes.has(name)) codes.set(name, fs.readFileSync(RUNTIME[name].commonJs, 'utf8'))
  return codes.get(name)
}

module.exports = { RUNTIME, commonJsOf }
