'use strict'
// The `/runtime` entry, as a file for resolvers that do not read `exports`.

module.exports = require('./lib/runtime/index.js')
