'use strict'
// The code that links a component to its styles and custom blocks, and calls the run-time helpers.

const { requireCall } = require('./commonjs')
const { isFunctional } = require('./template')

/**
 * @typedef {import('./component').Component} Component
 * @typedef {import('../../../types/component').Names} Names
 * @typedef {import('../../../types/component').CompiledBlock} CompiledBlock
 */

const DEFAULT_RUNTIME = 'vue-template-compiler-native/component-runtime'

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
  if (cssModule) return quote(cssModule(style))
  component.fail(component.tagOf(style), '<style module> needs a bundler, or an adapter with `cssModule`.')
  return '{}'
}

/**
 * @param {Component} component
 * @param {CompiledBlock[]} styles
 * @param {Names} names
 * @returns {{ imports: string[], steps: string[] }} the steps run for each instance
 */
function linkStyles(component, styles, { prefix }) {
  const { injectsStyles } = component.adapter
  const imports = []
  const steps = []
  const moduleNames = new Set()
  for (const style of styles) {
    const { module } = style.attrs
    const variable = `${prefix}style${style.index}`
    const from = style.request && quote(style.request)
    if (from && injectsStyles)
      steps.push(
        `var ${variable} = require(${from})`,
        `if (${variable}.__inject__) ${variable}.__inject__(target)`
      )
    else if (from) imports.push(module ? `import ${variable} from ${from}` : `import ${from}`)
    if (!module) continue
    const name = quote(module === true ? '$style' : module)
    if (moduleNames.has(name))
      component.fail(component.tagOf(style), `Two CSS modules have the name ${name}.`)
    moduleNames.add(name)
    steps.push(`this[${name}] = ${classesOf(component, style, variable)}`)
  }
  return { imports, steps }
}

/**
 * @param {Component} component
 * @param {Names} names
 */
function normalizerArguments(component, names) {
  const { template } = component.blocks
  const list = [
    names.script,
    template ? names.render : 'null',
    template ? names.staticRenderFns : 'null',
    component.isScoped ? quote(component.id) : 'null',
    template && isFunctional(component, template) ? 'true' : 'null'
  ]
  while (list[list.length - 1] === 'null') list.pop()
  return list.join(', ')
}

/**
 * @param {Component} component
 * @param {string[]} steps
 * @returns {string[]} the helper that has the steps run, and its further arguments
 */
function hookFor({ adapter: { injectsStyles, serverModuleId } }, steps) {
  const hook = steps.length ? `function (target) {\n  ${steps.join('\n  ')}\n}` : 'null'
  if (serverModuleId) return ['onServer', hook, quote(serverModuleId)]
  if (!steps.length) return []
  return [injectsStyles ? 'inShadowRoot' : 'beforeEachUse', hook]
}

/**
 * Declares `names.component`.
 * @param {Component} component
 * @param {CompiledBlock[]} styles
 * @param {Names} names
 * @param {boolean} [needsGlobals]
 */
function linkComponent(component, styles, names, needsGlobals) {
  const { runtime = DEFAULT_RUNTIME, commonJs } = component.adapter
  const { imports, steps } = linkStyles(component, styles, names)
  const [hookHelper, ...hookArguments] = hookFor(component, steps)
  const helpers = ['normalize', hookHelper, needsGlobals && 'globalNamed'].filter(Boolean)
  const list = helpers.map(name => (names.prefix ? `${name} as ${names.prefix}${name}` : name))
  const callee = (component.isPure ? '/*#__PURE__*/ ' : '') + names.prefix
  const plain = `${callee}normalize(${normalizerArguments(component, names)})`
  const value = hookHelper ? `${callee}${hookHelper}(${[plain, ...hookArguments].join(', ')})` : plain
  return [
    ...imports,
    ...(commonJs
      ? helpers.map(name => `var ${names.prefix}${name} = ${requireCall(commonJs, runtime)}.${name}`)
      : [`import { ${list.join(', ')} } from ${quote(runtime)}`]),
    `var ${names.component} = ${value}`
  ]
}

/**
 * @param {Component} component
 * @param {CompiledBlock[]} blocks
 * @param {Names} names
 */
function linkCustomBlocks({ adapter }, blocks, names) {
  const argument = adapter.customBlockArgument === 'script' ? names.script : names.component
  return blocks.flatMap(({ index, request }) => {
    const name = `${names.prefix}block${index}`
    if (!request) return []
    return [
      `import ${name} from ${quote(request)}`,
      `if (typeof ${name} === 'function') ${name}(${argument})`
    ]
  })
}

module.exports = { linkComponent, linkCustomBlocks }
