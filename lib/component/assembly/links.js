'use strict'
// The code that links a component to its styles and custom blocks, and calls the run-time helpers.

const { isFunctional, isMemoized } = require('../steps/template')
const { claimsScript, loadHelpers, loadMemoize } = require('./helpers')

/**
 * @typedef {import('../component').Component} Component
 * @typedef {import('../../../types/component').Names} Names
 * @typedef {import('../../../types/component').CompiledBlock} CompiledBlock
 */

const quote = JSON.stringify

/**
 * @param {Component} component
 * @param {CompiledBlock} style one with `module`
 * @param {string} variable which holds the module that was requested for it
 * @returns {string} an expression
 */
function classesOf(component, style, variable) {
  // css-loader puts them in `locals`; the loaders behind it, and Vite, export them as they are.
  if (style.request) return `typeof ${variable}.locals === 'object' ? ${variable}.locals : ${variable}`
  const { cssModule } = component.adapter
  try {
    if (cssModule) return quote(cssModule(style))
    component.fail(style, '<style module> needs a bundler, or an adapter with `cssModule`.')
  } catch (/** @type {any} */ error) {
    component.fail(style, error.message)
  }
  return '{}'
}

/**
 * @param {Component} component
 * @param {CompiledBlock[]} styles
 * @param {Names} names
 * @returns {{ imports: string, steps: string[], merges?: boolean }} the steps run for each instance
 */
function linkStyles(component, styles, { prefix }) {
  const { injectsStyles, repeatedCssModules = 'error' } = component.adapter
  let imports = ''
  const steps = []
  /** @type {Set<string> | undefined} */
  let taken
  for (const style of styles) {
    const { module } = style.attrs
    const variable = `${prefix}style${style.index}`
    const from = style.request && quote(style.request)
    if (from && injectsStyles)
      steps.push(
        `var ${variable} = require(${from})`,
        `if (${variable}.__inject__) ${variable}.__inject__(target)`
      )
    else if (from) imports += module ? `import ${variable} from ${from}\n` : `import ${from}\n`
    if (!module) continue
    const name = quote(module === true ? '$style' : module)
    taken = taken || new Set()
    if (taken.has(name) && repeatedCssModules === 'error')
      component.fail(style, `Two CSS modules have the name ${name}.`)
    taken.add(name)
    const classes = classesOf(component, style, variable)
    const merged = `${prefix}merge(this[${name}], ${classes})`
    steps.push(`this[${name}] = ${repeatedCssModules === 'merge' ? merged : classes}`)
  }
  return { imports, steps, merges: taken && repeatedCssModules === 'merge' }
}

/**
 * @param {Component} component
 * @param {Names} names
 * @param {string} render an expression
 */
function normalizerArguments(component, names, render) {
  const { template } = component.blocks
  const id = component.isScoped ? quote(component.id) : ''
  if (!template) return id ? `${names.script}, null, null, ${id}` : names.script
  const parts = `${names.script}, ${render}, ${names.staticRenderFns}`
  if (isFunctional(component, template)) return `${parts}, ${id || 'null'}, true`
  return id ? `${parts}, ${id}` : parts
}

/**
 * @param {Component} component
 * @param {string[]} steps
 * @returns {{ helper: string, rest: string } | undefined} the helper that has the steps run, and its further arguments
 */
function hookFor({ adapter: { injectsStyles, serverModuleId } }, steps) {
  const hook = steps.length ? `function (target) {\n  ${steps.join('\n  ')}\n}` : 'null'
  if (serverModuleId) return { helper: 'onServer', rest: `${hook}, ${quote(serverModuleId)}` }
  return steps.length ? { helper: injectsStyles ? 'inShadowRoot' : 'beforeEachUse', rest: hook } : undefined
}

/**
 * A script with effects may have handed its component to other code, which then needs it whole.
 * @param {Component} component
 */
const isPure = ({ adapter, blocks: { script } }) => adapter.isPure && (!script || script.isInert)

/**
 * Declares `names.component`.
 * @param {Component} component
 * @param {CompiledBlock[]} styles
 * @param {Names} names
 * @param {boolean} [needsGlobals]
 */
function linkComponent(component, styles, names, needsGlobals) {
  const { imports, steps, merges } = linkStyles(component, styles, names)
  const hook = hookFor(component, steps)
  const helpers = ['normalize']
  if (hook) helpers.push(hook.helper)
  if (merges) helpers.push('merge')
  const early = needsGlobals ? ['globalNamed'] : []
  if (claimsScript(component)) early.push('claim')
  const callee = isPure(component) ? `/*#__PURE__*/ ${names.prefix}` : names.prefix
  const { template } = component.blocks
  const memoizes = template && isMemoized(component, template)
  const render = memoizes ? `${callee}memoized(${names.render})` : names.render
  const plain = `${callee}normalize(${normalizerArguments(component, names, render)})`
  const value = hook ? `${callee}${hook.helper}(${plain}, ${hook.rest})` : plain
  const loads =
    loadHelpers(component, names.prefix, helpers, early) +
    (memoizes ? loadMemoize(component, names.prefix) : '')
  return `${imports}${loads}var ${names.component} = ${value}\n`
}

/**
 * @param {Component} component
 * @param {CompiledBlock[]} blocks
 * @param {Names} names
 */
function linkCustomBlocks({ adapter }, blocks, names) {
  const argument = adapter.customBlockArgument === 'script' ? names.script : names.component
  let code = ''
  for (const { index, request } of blocks) {
    const name = `${names.prefix}block${index}`
    if (request)
      code += `import ${name} from ${quote(
        request
      )}\nif (typeof ${name} === 'function') ${name}(${argument})\n`
  }
  return code
}

/**
 * @param {Component} component
 * @param {Names} names
 */
function exposeFile(component, names) {
  const { exposedFilename = !component.isProduction && component.shortPath } = component.options
  return exposedFilename ? `${names.component}.options.__file = ${quote(exposedFilename)}\n` : ''
}

/**
 * To Rolldown, reading a property is a side effect, which would keep the whole component.
 * @param {Component} component
 * @param {Names} names
 */
function exportDefault(component, names) {
  const value = `${names.component}.exports`
  if (component.adapter.commonJs) return ''
  return `export default ${isPure(component) ? `/*#__PURE__*/ (function () { return ${value} })()` : value}\n`
}

/**
 * All that follows the script and the template.
 * @param {Component} component
 * @param {import('../../../types/component').ComponentOutline} outline
 * @param {boolean} [needsGlobals]
 */
function endingOf(component, outline, needsGlobals) {
  const { names, styles, customBlocks } = outline
  const { tail } = component.adapter
  return (
    linkComponent(component, styles, names, needsGlobals) +
    linkCustomBlocks(component, customBlocks, names) +
    exposeFile(component, names) +
    (tail ? `${tail(outline)}\n` : '') +
    exportDefault(component, names)
  )
}

module.exports = { endingOf }
