'use strict'
// Runs just before vue-loader, and has it split components with our parseComponent.
// A `compiler` in vue-loader's options would not survive thread-loader; a loader is loaded in each worker.

const { splitWithCorrections } = require('./split-with-corrections')

/** @type {import('webpack').LoaderDefinitionFunction} */
module.exports = function blocksLoader(source, map) {
  const { corrections, vueVersion } = JSON.parse(String(this.query).slice(1))
  splitWithCorrections(this, this.loaderIndex - 1, { corrections, vueVersion })
  this.callback(null, source, map)
}
