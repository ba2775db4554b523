'use strict'
// pluginVue2: sets Rsbuild up for VueComponentPlugin.

const { VueComponentPlugin } = require('../webpack')

/** @typedef {import('../../../types/rsbuild').PluginVue2Options} Options */

const NAME = 'vue-template-compiler-native'

/**
 * Adds `<style module>` to the files that the project takes for CSS modules.
 * @param {boolean | RegExp | ((...request: string[]) => boolean)} auto css-loader's option
 * @returns {(file: string, query: string, fragment: string) => boolean}
 */
const withModuleBlocks = auto => (file, query, fragment) => {
  const params = new URLSearchParams(query)
  if (params.has('vue') && params.has('module')) return true
  if (typeof auto === 'function') return auto(file, query, fragment)
  return auto !== false && file.search(auto === true ? /\.modules?\.\w+$/i : auto) >= 0
}

/** @param {Options} [options] */
function pluginVue2({ vueLoaderOptions = {}, ...own } = {}) {
  /** @type {Options['compilerOptions']} */
  const compilerOptions = {
    whitespace: 'condense',
    ...vueLoaderOptions.compilerOptions,
    ...own.compilerOptions
  }
  const plugin = new VueComponentPlugin({
    experimentalInlineMatchResource: true,
    ...vueLoaderOptions,
    ...own,
    compilerOptions
  })
  return {
    name: NAME,
    remove: ['rsbuild:vue2'],
    /** @param {any} api */
    setup(api) {
      api.modifyEnvironmentConfig((/** @type {any} */ { output, source }) => {
        output.cssModules = { ...output.cssModules, auto: withModuleBlocks(output.cssModules.auto) }
        // A component is source code, in a package too.
        source.include = [...(source.include || []), /\.vue(\.\w+)?$/]
      })
      api.modifyBundlerChain((/** @type {any} */ chain, /** @type {any} */ { CHAIN_ID }) => {
        chain.resolve.extensions.add('.vue')
        // `import` and `require` would each get a Vue of their own.
        if (!chain.resolve.alias.has('vue$')) chain.resolve.alias.set('vue$', 'vue/dist/vue.runtime.esm.js')
        chain.module.rule(CHAIN_ID.RULE.CSS).test(/\.(css|postcss|pcss)$/)
        chain.plugin(NAME).use(plugin)
      })
    }
  }
}

module.exports = { pluginVue2 }
