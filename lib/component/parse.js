'use strict'
// parse: a component's descriptor, as vue/compiler-sfc gives it.

const { lazyProperty } = require('../core/lazy')
const { bareCopy } = require('../core/objects')
const { cssVariablesOf } = require('../style/variables')
const { mapOfParsedBlock } = require('./block-map')
const { parseComponent } = require('./parse-component')
const { namesInTemplate } = require('./script/template-names')

const withMap = lazyProperty('map', mapOfParsedBlock)

/**
 * Whether the template has come to use an import that setup() does not return.
 * @param {any} descriptor
 * @param {Record<string, { isUsedInTemplate: boolean }> | undefined} previousImports
 */
function shouldForceReload(descriptor, previousImports) {
  const unused = Object.entries(previousImports || {}).filter(([, found]) => !found.isUsedInTemplate)
  if (!descriptor.scriptSetup || unused.length === 0) return false
  const names = namesInTemplate(descriptor)
  return !names || unused.some(([name]) => names.has(name))
}

/**
 * V8 takes a function that is written straight into a property for a lasting one, and would keep each
 * descriptor until its next full collection.
 * @param {any} descriptor
 */
const reloadTestOf = descriptor => (/** @type {any} */ imports) => shouldForceReload(descriptor, imports)

/**
 * @param {object} options
 * @returns {any}
 */
function parse(options) {
  const {
    source,
    filename = 'anonymous.vue',
    compiler,
    compilerParseOptions,
    sourceRoot = '',
    needMap = true,
    sourceMap = needMap
  } = bareCopy(options)
  const descriptor = compiler
    ? compiler.parseComponent(source, compilerParseOptions || { pad: false })
    : parseComponent(source, compilerParseOptions)
  descriptor.filename = filename
  descriptor.cssVars = cssVariablesOf(
    descriptor.styles,
    compilerParseOptions && compilerParseOptions.corrections
  )
  descriptor.shouldForceReload = reloadTestOf(descriptor)
  if (!sourceMap) return descriptor
  for (const block of [descriptor.script, ...descriptor.styles]) {
    if (!block || block.src) continue
    const { content, start, end } = block
    withMap(block, { source, filename, sourceRoot, block: { content, start, end } })
  }
  return descriptor
}

module.exports = { parse }
