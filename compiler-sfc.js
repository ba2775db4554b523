'use strict'
// The project's own vue/compiler-sfc, with our compileTemplate: the `compiler` of @vitejs/plugin-vue2.

const sfc = require('vue/compiler-sfc')
const { compileTemplate } = require('./lib/index.js')

// Plain assignments, so that Node finds the names for an ESM import.
exports.compileTemplate = compileTemplate
exports.compileScript = sfc.compileScript
exports.compileStyle = sfc.compileStyle
exports.compileStyleAsync = sfc.compileStyleAsync
exports.generateCodeFrame = sfc.generateCodeFrame
exports.parse = sfc.parse
exports.parseComponent = sfc.parseComponent
exports.rewriteDefault = sfc.rewriteDefault
