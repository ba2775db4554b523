'use strict'

module.exports = {
  globalSetup: './support/setup.js',
  globalTeardown: './support/teardown.js',
  roots: ['.'],
  testPathIgnorePatterns: ['/fixtures/'],
  testTimeout: 120_000,
  transform: {}
}
