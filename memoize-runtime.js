'use strict'
// The `/memoize-runtime` entry, which the modules of compileComponent import if they have `memoize`.

module.exports = require('./lib/component/runtime/generated/memoize.js')
