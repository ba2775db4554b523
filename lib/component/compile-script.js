'use strict'
// compileScript, which Vue still does for us.

const { requireUnbundled } = require('../core/installation')

/**
 * @param {any} descriptor
 * @param {any} options
 */
function compileScript(descriptor, options) {
  const vue = requireUnbundled('vue/compiler-sfc')
  const block = { ...vue.compileScript(descriptor, options), dependencies: [], moduleNames: [] }
  if (!options.genDefaultAs) return block
  const plugins = ['decorators-legacy', /^ts/.test(block.lang) ? 'typescript' : 'jsx']
  return { ...block, content: vue.rewriteDefault(block.content, options.genDefaultAs, plugins) }
}

module.exports = { compileScript }
