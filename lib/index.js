'use strict'

const { generateCodeFrame } = require('./code-frame')
const backend = require('./core/backend')
const { compile, ssrCompile } = require('./compile')
const { parseComponent } = require('./parse-component')
const { compileTemplate } = require('./template')
const { compileToFunctions, ssrCompileToFunctions } = require('./to-functions')

// Plain assignments, so that Node finds the names for an ESM import.
Object.defineProperty(exports, '__esModule', { value: true })
exports.compile = compile
exports.compileToFunctions = compileToFunctions
exports.ssrCompile = ssrCompile
exports.ssrCompileToFunctions = ssrCompileToFunctions
exports.parseComponent = parseComponent
exports.generateCodeFrame = generateCodeFrame
exports.compileTemplate = compileTemplate
exports.backend = backend.name
