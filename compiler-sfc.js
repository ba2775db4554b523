'use strict'
// The functions of vue/compiler-sfc, and compileComponent.

const { checkComponent, findCorrections } = require('./lib/component/check-component.js')
const { compareComponents } = require('./lib/component/compare-components.js')
const { compileBlock } = require('./lib/component/compile-block.js')
const { compileComponent } = require('./lib/component/compile-component.js')
const { compileScript } = require('./lib/component/compile-script.js')
const { parse } = require('./lib/component/parse.js')
const { rewriteDefault } = require('./lib/component/rewrite-default.js')
const { compileTemplate, generateCodeFrame, parseComponent } = require('./lib/index.js')
const { formatDiagnostic } = require('./lib/source/diagnostic.js')
const { explainMemoize } = require('./lib/template/memo-marks.js')
const { compileStyle, compileStyleAsync } = require('./lib/style/index.js')

// Plain assignments, so that Node finds the names for an ESM import.
exports.compileTemplate = compileTemplate
exports.compileStyle = compileStyle
exports.compileStyleAsync = compileStyleAsync
exports.compileScript = compileScript
exports.generateCodeFrame = generateCodeFrame
exports.parse = parse
exports.parseComponent = parseComponent
exports.rewriteDefault = rewriteDefault
exports.compileComponent = compileComponent
exports.compileBlock = compileBlock
exports.compareComponents = compareComponents
exports.checkComponent = checkComponent
exports.findCorrections = findCorrections
exports.explainMemoize = explainMemoize
exports.formatDiagnostic = formatDiagnostic
