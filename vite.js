'use strict'
// The `/vite` entry.

const { inPackage, requireUnbundled } = require('./lib/core/installation')

const { parseVueRequest, vue } = requireUnbundled(inPackage('lib/integrations/vite/index.js'))

// Plain assignments, so that Node finds the names for an ESM import.
module.exports = vue
module.exports.default = vue
module.exports.parseVueRequest = parseVueRequest
