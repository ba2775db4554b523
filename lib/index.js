'use strict'

const { compile, ssrCompile } = require('./template/compile')
const backend = require('./core/backend')
const { onFirstUse } = require('./core/lazy')

const components = onFirstUse(() => require('./component/parse-component'))
const frames = onFirstUse(() => require('./compat/code-frame'))
const functions = onFirstUse(() => require('./compat/to-functions'))
const templates = onFirstUse(() => require('./template/compile-template'))

/** @type {typeof import('./compat/to-functions').compileToFunctions} */
const compileToFunctions = (template, options, vm) => functions().compileToFunctions(template, options, vm)

/** @type {typeof import('./compat/to-functions').ssrCompileToFunctions} */
const ssrCompileToFunctions = (template, options, vm) =>
  functions().ssrCompileToFunctions(template, options, vm)

/** @type {typeof import('./component/parse-component').parseComponent} */
const parseComponent = (source, options) => components().parseComponent(source, options)

/** @type {typeof import('./compat/code-frame').generateCodeFrame} */
const generateCodeFrame = (source, start = undefined, end = undefined) =>
  frames().generateCodeFrame(source, start, end)

/** @param {object} options */
const compileTemplate = options => templates().compileTemplate(options)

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
