'use strict'
// The `/build` entry. In the reference it skips the check of Vue's version, which this package never makes.

module.exports = require('./lib/index.js')
