'use strict'
// VueTemplatePlugin: puts our loader where vue-loader's template loader stands.

const { hasModernTarget } = require('../shared/compiler')
const { IdleWatch } = require('./idle-watch')
const { checkOptions, templatePluginSchema } = require('../shared/schemas')
const { takeOver } = require('./take-over')

const NAME = 'VueTemplatePlugin'

/**
 * Rules would not do: on Vue 2.6 the template loader is written straight into an inline request.
 * @param {import('webpack').Compiler} compiler
 * @param {() => import('./entries').Build} describeBuild
 * @param {IdleWatch} idleWatch
 */
function takeOverChains(compiler, describeBuild, idleWatch) {
  compiler.hooks.normalModuleFactory.tap(NAME, factory => {
    const build = describeBuild()
    factory.hooks.afterResolve.tap(NAME, (/** @type {any} */ data) => {
      const module = data.createData || data // webpack 5, webpack 4
      takeOver(module, build)
      idleWatch.count(module)
    })
  })
}

/**
 * vue-loader copies the attributes of a block into its request, where a "!" would end a loader's name.
 * @param {import('webpack').Compiler} compiler
 */
function escapeAttributes(compiler) {
  compiler.hooks.normalModuleFactory.tap(NAME, factory => {
    factory.hooks.beforeResolve.tap(NAME, data => {
      if (data && /^[^!]*\?vue&type=/.test(data.request) && !data.request.includes('!=!'))
        data.request = data.request.replace(/!/g, '%21')
    })
  })
}

class VueTemplatePlugin {
  /** @param {{ corrections?: boolean, es5?: boolean, vueVersion?: string }} [options] */
  constructor(options) {
    checkOptions(templatePluginSchema, options, NAME)
    this.options = options
  }

  /** @param {import('webpack').Compiler} compiler */
  apply(compiler) {
    const idleWatch = new IdleWatch()
    // The defaults of `output` are set after the plugins have been applied.
    const build = () => ({ ...this.options, context: compiler.context, isModern: hasModernTarget(compiler) })
    const rspack = 'rspack' in compiler && require('./rspack')

    escapeAttributes(compiler)
    if (rspack) compiler.hooks.afterPlugins.tap(NAME, () => rspack.takeOverRequests(compiler, build()))
    else takeOverChains(compiler, build, idleWatch)

    compiler.hooks.afterCompile.tap(NAME, compilation => {
      // Child compilers inherit this hook, and most of them see no template.
      if (compilation.compiler !== compiler) return
      if (rspack) rspack.countModules(compilation, idleWatch)
      idleWatch.report(compilation)
    })
  }
}

module.exports = { VueTemplatePlugin }
