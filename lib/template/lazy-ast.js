'use strict'
// The `ast` of a result: enumerable and writable like any property, but built on first read.

/**
 * @typedef {import('./compilation').Compilation} Compilation
 * @typedef {{ compilation: Compilation | undefined, ast: unknown }} State
 */

// Closures or a WeakMap would do, but either makes the collector keep each compilation longer, which is slow.
const STATE = Symbol('ast')

// All results share these two functions, and so one fast layout.
const PROPERTY = {
  enumerable: true,
  configurable: true,
  /** @this {{ [STATE]: State }} */
  get() {
    const state = this[STATE]
    if (state.compilation) state.ast = state.compilation.tree()
    state.compilation = undefined
    return state.ast
  },
  /**
   * @this {{ [STATE]: State }}
   * @param {unknown} ast
   */
  set(ast) {
    Object.assign(this[STATE], { compilation: undefined, ast })
  }
}

/**
 * @param {Compilation} compilation
 * @returns {any} an object with `ast`, for the caller to complete
 */
function resultWithAst(compilation) {
  const result = Object.defineProperty({}, 'ast', PROPERTY)
  return Object.defineProperty(result, STATE, { value: { compilation, ast: undefined } })
}

module.exports = { resultWithAst }
