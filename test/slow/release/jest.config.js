'use strict'
// Tests of the tarball that `npm run release` has built. They need Chromium,
// the npm registry, and micromamba for old releases of Node.

module.exports = {
  rootDir: __dirname,
  transform: {},
  testTimeout: 180_000,
  testPathIgnorePatterns: ['/fixtures/']
}
