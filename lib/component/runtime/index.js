'use strict'
// Where the run-time helpers are, for the integrations. `npm run generate` makes the CommonJS of the ES modules.

const fs = require('fs')
const { inPackage } = require('../../core/installation')

/** @param {string} name */
const formsOf = name => ({
  esModule: inPackage(`lib/component/runtime/${name}.mjs`),
  commonJs: inPackage(`lib/component/runtime/generated/${name}.js`)
})

const RUNTIME = { normalize: formsOf('normalize'), hot: formsOf('hot') }

/** @type {string | undefined} */
let code

/** The helpers that join a component, as CommonJS. */
const normalizeCode = () => (code = code || fs.readFileSync(RUNTIME.normalize.commonJs, 'utf8'))

module.exports = { RUNTIME, normalizeCode }
