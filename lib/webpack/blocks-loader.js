'use strict'
// With `corrections`, runs just before vue-loader and has it split components with our parseComponent.
// A `compiler` in vue-loader's options would not survive thread-loader; a loader is loaded in each worker.

const { parseComponent } = require('../parse-component')

/** @param {string | undefined} vueVersion */
const compilerFor = vueVersion => ({
  /** @type {typeof parseComponent} */
  parseComponent: (source, options) => parseComponent(source, { ...options, corrections: true, vueVersion })
})

/** @type {import('webpack').LoaderDefinitionFunction} */
module.exports = function blocksLoader(source, map) {
  const vueLoader = this.loaders[this.loaderIndex - 1]
  const options = /** @type {{ compiler?: object } | undefined} */ (vueLoader.options)
  const { vueVersion } = JSON.parse(String(this.query).slice(1))
  vueLoader.options = { ...options, compiler: (options && options.compiler) || compilerFor(vueVersion) }
  this.callback(null, source, map)
}
