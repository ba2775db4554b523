'use strict'
// The `ast` of a result, which is built on first read.

const { lazyProperty } = require('../core/lazy')

/** @typedef {import('./compilation').Compilation} Compilation */

const withAst = lazyProperty('ast', (/** @type {Compilation} */ compilation) => compilation.tree())

/**
 * @param {Compilation} compilation
 * @returns {any} an object with `ast`, for the caller to complete
 */
const resultWithAst = compilation => withAst({}, compilation)

module.exports = { resultWithAst }
