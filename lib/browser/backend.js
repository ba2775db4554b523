'use strict'
// The bundle has this file in place of lib/core/backend.js.

module.exports = require('../core/wasm').loadWasm()
