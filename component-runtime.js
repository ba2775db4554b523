'use strict'
// The `/component-runtime` entry, which the modules of compileComponent import.

module.exports = require('./lib/component/runtime/generated/normalize.js')
