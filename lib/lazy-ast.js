'use strict'
// The `ast` of a result: enumerable and writable like any property, but built on first read.

/** @typedef {import('./compilation').Compilation} Compilation */

// A constructor that returns its argument lets a subclass add private fields to a plain object.
class Stamp {
  /** @param {object} target */
  constructor(target) {
    return target
  }
}

class LazyAst extends Stamp {
  /** @type {Compilation | undefined} */
  #compilation
  /** @type {unknown} */
  #ast

  /**
   * @param {object} result
   * @param {Compilation} compilation
   */
  constructor(result, compilation) {
    super(result)
    this.#compilation = compilation
  }

  // All results share these two functions, and so one fast layout.
  static property = {
    enumerable: true,
    configurable: true,
    /** @this {LazyAst} */
    get() {
      if (this.#compilation) this.#ast = this.#compilation.tree()
      this.#compilation = undefined
      return this.#ast
    },
    /**
     * @this {LazyAst}
     * @param {unknown} ast
     */
    set(ast) {
      this.#compilation = undefined
      this.#ast = ast
    }
  }
}

/**
 * @param {Compilation} compilation
 * @returns {any} an object with `ast`, for the caller to complete
 */
function resultWithAst(compilation) {
  return new LazyAst(Object.defineProperty({}, 'ast', LazyAst.property), compilation)
}

module.exports = { resultWithAst }
