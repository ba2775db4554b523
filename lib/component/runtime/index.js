'use strict'
// Where the run-time helpers are, for the integrations. `npm run generate` makes the CommonJS of the ES modules.

const { inPackage } = require('../../core/installation')

/** @param {string} name */
const formsOf = name => ({
  esModule: inPackage(`lib/component/runtime/${name}.mjs`),
  commonJs: inPackage(`lib/component/runtime/generated/${name}.js`)
})

const RUNTIME = { normalize: formsOf('normalize'), hot: formsOf('hot') }

module.exports = { RUNTIME }
