'use strict'
// Tests of what `npm run build:explorer` has built. They need Chromium.

module.exports = { rootDir: __dirname, transform: {}, testTimeout: 60_000 }
