'use strict'
// Tests of the tarball that `npm run release` has built. They need Chromium, and
// the install from git needs the npm registry.

module.exports = { rootDir: __dirname, transform: {}, testTimeout: 180_000 }
