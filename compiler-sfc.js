'use strict'
// The `/compiler-sfc` entry, as a file for resolvers that do not read `exports`.

module.exports = require('./lib/compiler-sfc/index.js')
