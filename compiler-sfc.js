'use strict'
// vue/compiler-sfc with our templates and styles: the `compiler` of @vitejs/plugin-vue2.

const { compileScript } = require('./lib/component/compile-script.js')
const { compareComponents, compileBlock, compileComponent } = require('./lib/component/module/index.js')
const { parse } = require('./lib/component/parse.js')
const { compileTemplate } = require('./lib/index.js')
const { formatDiagnostic } = require('./lib/source/diagnostic.js')
const { compileStyle, compileStyleAsync } = require('./lib/style/index.js')

/**
 * The project's own Vue is loaded by the first call that needs it.
 * @param {'compileScript' | 'generateCodeFrame' | 'parse' | 'parseComponent' | 'rewriteDefault'} name
 */
function fromVue(name) {
  return (/** @type {unknown[]} */ ...args) =>
    Reflect.apply(require('vue/compiler-sfc')[name], undefined, args)
}

// Plain assignments, so that Node finds the names for an ESM import.
exports.compileTemplate = compileTemplate
exports.compileStyle = compileStyle
exports.compileStyleAsync = compileStyleAsync
exports.compileScript = compileScript
exports.generateCodeFrame = fromVue('generateCodeFrame')
exports.parse = parse
exports.parseComponent = fromVue('parseComponent')
exports.rewriteDefault = fromVue('rewriteDefault')
exports.compileComponent = compileComponent
exports.compileBlock = compileBlock
exports.compareComponents = compareComponents
exports.formatDiagnostic = formatDiagnostic
