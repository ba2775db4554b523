'use strict'
// Asks compileComponent for what vue-jest would make: no scope ids, no `__file`, and asset URLs as they are written.

const path = require('path')
const { compileComponent } = require('../../component/compile-component')
const { isUnset } = require('../../core/reading')
const { installedVue } = require('../../core/vue/installed')
const { classesOf, cssOf } = require('./css-modules')
const { customBlocksCode } = require('./custom')
const { preprocessOptionsOf, tipOnPug } = require('./pug')

/**
 * @typedef {import('./call').Call} Call
 * @typedef {import('../../../types/component').Adapter} Adapter
 * @typedef {import('../../../types/component').CommonJs} CommonJs
 */

/**
 * @param {Call} call
 * @param {() => void} onMendedPug
 * @returns {import('../../../types/component').ComponentOptions}
 */
function optionsFor(call, onMendedPug) {
  const { filename, settings, config } = call
  const { templateCompiler = {}, compilerOptions: script = {}, templateCoverage = true } = settings
  const vue = installedVue(config.rootDir)
  return {
    filename,
    id: script.id || filename,
    isProduction: Boolean(script.isProd),
    vueVersion: vue && vue.version,
    corrections: settings.corrections,
    memoize: settings.memoize,
    coverage: call.mayMeasureCoverage && (templateCoverage || 'script'),
    exposedFilename: false,
    scoped: false,
    assets: 'require',
    script,
    template: {
      transformAssetUrls: false,
      preprocessOptions: lang => preprocessOptionsOf(call, lang, onMendedPug),
      ...templateCompiler,
      compilerOptions: { comments: false, ...templateCompiler.compilerOptions }
    }
  }
}

/**
 * @param {Call} call
 * @param {CommonJs['transpile']} transpile
 * @returns {CommonJs}
 */
const commonJsFor = (call, transpile) => ({
  transpile,
  // As a module of its own, it finds its imports from its own folder.
  loads: ({ src = '' }) =>
    !path.extname(src) ||
    (/\.[cm]?[jt]sx?$/.test(src) && Boolean(call.entryFor(path.resolve(call.filename, '..', src)))),
  // With `automock`, the script would be a mock.
  require: request => `${call.config.automock ? 'jest.requireActual' : 'require'}(${JSON.stringify(request)})`
})

/**
 * @param {Call} call
 * @param {string} source
 * @param {object} steps
 * @param {CommonJs['transpile']} steps.transpile
 * @param {boolean} steps.sourceMap
 * @param {(block: import('../../../types/component').Block) => boolean} [steps.skips] whether a preprocessor is spared
 */
function compile(call, source, { transpile, sourceMap, skips = () => false }) {
  let hasMendedPug = false
  const options = optionsFor(call, () => (hasMendedPug = true))
  /** @type {Adapter} */
  const adapter = {
    commonJs: call.isEsModule ? undefined : commonJsFor(call, transpile),
    // A request for the helpers would be within reach of `moduleNameMapper` and of mocks.
    runtime: false,
    repeatedCssModules: 'merge',
    keepsBlankStyles: true,
    compilesStyle: ({ attrs }) => Boolean(attrs.module) && call.settings.experimentalCSSCompile !== false,
    cssModule: style => classesOf(call, style),
    resolve: src => [call.mapped(src.replace(/^~/, ''))].find(file => path.isAbsolute(file)),
    preprocess(block, filename) {
      if (skips(block)) return { code: '' }
      return block.type === 'style' ? { code: cssOf(call, block, filename) } : undefined
    },
    tail: outline => customBlocksCode(call, outline)
  }
  const coverage = sourceMap && options.coverage
  const compiled = compileComponent(source, { ...options, sourceMap, coverage, adapter })
  if (hasMendedPug && compiled.template && isUnset(options.corrections))
    compiled.tips.push(tipOnPug(call.filename, source, compiled.template))
  return compiled
}

module.exports = { compile }
