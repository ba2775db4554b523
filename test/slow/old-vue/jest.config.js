'use strict'
// The first run installs the releases of Vue from the npm registry.

module.exports = { rootDir: __dirname, transform: {}, testTimeout: 120_000 }
