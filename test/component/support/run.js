'use strict'
// Runs the modules of compileComponent, and mounts their components. Mounting needs the jsdom environment.

const { parse } = require('acorn')
const Vue = require('vue/dist/vue.runtime.common.dev.js')
const { compileComponent } = require('../../../compiler-sfc')

function fail(message) {
  throw new Error(message)
}

Object.assign(Vue.config, { productionTip: false, devtools: false, warnHandler: fail })

const KNOWN = {
  vue: Vue,
  'vue-template-compiler-native/component-runtime': require('../../../component-runtime'),
  'vue-template-compiler-native/memoize-runtime': require('../../../memoize-runtime')
}

function importsOf({ specifiers, source }) {
  const fields = specifiers.map(({ local, imported }) => `${imported?.name ?? 'default'}: ${local.name}`)
  return `const { ${fields} } = $import(${source.raw});`
}

function exportsOf(node, code) {
  if (node.type === 'ExportAllDeclaration')
    return `Object.assign($exports, $import(${node.source.raw}), { default: undefined });`
  const { declaration, specifiers } = node
  const text = declaration ? code.slice(declaration.start, declaration.end) : ''
  if (node.type === 'ExportDefaultDeclaration') return `$exports.default = ${text};`
  const declared = declaration ? (declaration.declarations ?? [declaration]).map(({ id }) => id.name) : []
  return `${text}; Object.assign($exports, { ${[
    ...declared,
    ...specifiers.map(({ local }) => local.name)
  ]} });`
}

/** @param {Record<string, unknown>} [modules] what `import` and `require` give */
function run(code, modules = {}) {
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
  const imports = body.filter(node => node.type === 'ImportDeclaration')
  const rest = body
    .filter(node => !imports.includes(node))
    .map(node =>
      node.type.startsWith('Export') ? exportsOf(node, code) : `${code.slice(node.start, node.end)};`
    )
  const load = request => modules[request] ?? KNOWN[request] ?? fail(`There is no module ${request}.`)
  const exported = {}
  const text = `'use strict'; {${[...imports.map(importsOf), ...rest].join('\n')}}`
  new Function('$import', 'require', '$exports', text)(load, load, exported)
  return exported
}

/** The exports of a component that has no errors. */
function load(source, options, modules) {
  const { code, errors } = compileComponent(source, { isProduction: false, ...options })
  expect(errors).toEqual([])
  return run(code, modules)
}

const mount = (component, data) => new Vue({ render: h => h('div', [h(component, data)]) }).$mount()

const htmlOf = (component, data) => mount(component, data).$el.innerHTML

module.exports = { Vue, htmlOf, load, mount, run }
