'use strict'
// Paths, not modules: a measurement of start-up or memory must load only one of them.

const fs = require('node:fs')
const path = require('node:path')

/** Where `npm run release` lays out the package, with the binary that users install. */
const RELEASE = path.join(__dirname, '../.cache/release')

const ours = entry => ({
  native: path.join(__dirname, '..', entry),
  ...(fs.existsSync(RELEASE) && { release: path.join(RELEASE, entry) })
})

module.exports = {
  main: { reference: require.resolve('vue-template-compiler/build'), ...ours('lib/index.js') },
  sfc: { reference: require.resolve('vue/compiler-sfc'), ...ours('compiler-sfc.js') }
}
