'use strict'
// Has vue-loader split components with our parseComponent.

const { parseComponent } = require('../../../component/parse-component')
const { optionsOf } = require('../shared/vue-loader')

/**
 * @param {{ options?: unknown }} vueLoader its place in the `loaders` of one module
 * @param {string | undefined} vueVersion
 */
function splitWithCorrections(vueLoader, vueVersion) {
  const compiler = {
    /** @type {typeof parseComponent} */
    parseComponent: (source, options) => parseComponent(source, { ...options, corrections: true, vueVersion })
  }
  const options = optionsOf(vueLoader)
  vueLoader.options = { ...options, compiler: options.compiler || compiler }
}

module.exports = { splitWithCorrections }
