'use strict'

module.exports = {
  globalSetup: './support/pack.js',
  maxWorkers: 1,
  // The first run of a test installs its tools.
  testTimeout: 600_000,
  transform: {},
  testPathIgnorePatterns: ['/fixtures/']
}
