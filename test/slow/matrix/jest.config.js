'use strict'

module.exports = {
  globalSetup: './support/setup.js',
  globalTeardown: './support/teardown.js',
  maxWorkers: 2,
  // The first run of a test installs its tools.
  testTimeout: 600_000,
  transform: {},
  testPathIgnorePatterns: ['/fixtures/']
}
