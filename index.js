'use strict'
// The `/index` entry, as a file for resolvers that do not read `exports`.

module.exports = require('./lib/index.js')
