'use strict'
// The compiler that this package must match. Its `build` entry skips the check of Vue's version.

const { withEnv } = require('./environment')

// It chooses its console reporters when it loads, and keeps the first VUE_ENV that it reads.
function loadReference(VUE_ENV) {
  return withEnv({ NODE_ENV: 'development', VUE_ENV }, () => {
    let compiler
    jest.isolateModules(() => (compiler = require('vue-template-compiler/build')))
    compiler.compile('<style></style>')
    return compiler
  })
}

const loaded = new Map()

/** The reference for one value of VUE_ENV. */
function reference(VUE_ENV) {
  if (!loaded.has(VUE_ENV)) loaded.set(VUE_ENV, loadReference(VUE_ENV))
  return loaded.get(VUE_ENV)
}

module.exports = { reference }
