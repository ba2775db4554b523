'use strict'
// Has vue-loader split components with our parseComponent.

const { parseComponent } = require('../../../component/parse-component')
const { Origin } = require('../../../source/origin')
const { SourceFile } = require('../../../source/source-file')
const { emitDiagnostics, placeIn } = require('../shared/diagnostics')
const { optionsOf } = require('../shared/vue-loader')

/**
 * @param {import('webpack').LoaderContext<unknown>} context
 * @param {number} index vue-loader's, among the `loaders`
 * @param {{ corrections?: boolean, vueVersion?: string }} reading
 */
function splitWithCorrections(context, index, { corrections, vueVersion }) {
  const vueLoader = context.loaders[index]
  const options = optionsOf(vueLoader)
  const compiler = {
    /** @type {typeof parseComponent} */
    parseComponent(source, given) {
      const descriptor = parseComponent(source, {
        ...given,
        corrections,
        vueVersion,
        outputSourceRange: true
      })
      /** @type {import('../../../core/diagnostics').Diagnostic[]} */
      const found = descriptor.tips || []
      // Each block's module has the file split again.
      if (found.length && !/[?&]vue&type=/.test(context.resourceQuery)) {
        const origin = new Origin(new SourceFile(context.resourcePath, source))
        const tips = found.map(tip => placeIn(origin, tip))
        emitDiagnostics(context, { tips }, { isProduction: options.productionMode })
      }
      return descriptor
    }
  }
  vueLoader.options = { ...options, compiler: options.compiler || compiler }
}

module.exports = { splitWithCorrections }
