'use strict'
// The stand-alone loader: an .html template becomes a module that exports render and staticRenderFns.

// @ts-ignore: the package has no types
const { getOptions } = require('loader-utils')
const { isUnset } = require('../../core/reading')
const { installedVue } = require('../../core/vue/installed')
const { originIn } = require('./shared/origin')
const { compileToModule } = require('./shared/render-code')
const { checkOptions, loaderSchema } = require('./shared/schemas')

/**
 * As a dependency, the manifest makes caches notice another release.
 * @param {import('webpack').LoaderContext<unknown>} context
 */
function installedVersion(context) {
  const vue = installedVue(context.rootContext)
  if (vue && vue.manifest) context.addDependency(vue.manifest)
  return vue && vue.version
}

/** @type {import('webpack').LoaderDefinitionFunction} */
module.exports = function htmlLoader(source) {
  /** @type {Record<string, any>} */
  const given = getOptions(this)
  checkOptions(loaderSchema, given, 'vue-template-compiler-native/loader')
  const {
    compilerOptions,
    corrections,
    functional,
    optimizeSSR = true,
    prettify,
    transformAssetUrls = true,
    vueVersion = (compilerOptions && compilerOptions.vueVersion) || installedVersion(this)
  } = given
  const options = {
    source,
    filename: this.resourcePath,
    sourceMap: this.sourceMap,
    compilerOptions: {
      outputSourceRange: true,
      ...compilerOptions,
      ...(!isUnset(corrections) && { corrections })
    },
    isFunctional: functional,
    isProduction: this.mode === 'production' || process.env.NODE_ENV === 'production',
    optimizeSSR: optimizeSSR && this.target === 'node',
    prettify,
    transformAssetUrls,
    vueVersion
  }
  const { code, map } = compileToModule(this, {
    options,
    mayRunOnVue26: true,
    findOrigin: () => originIn(this, this.resourcePath, source)
  })
  this.callback(null, code, /** @type {any} */ (map))
}
