'use strict'
// Work that is put off until something needs it.

/**
 * Loading a file takes longer than compiling a template, and most programs need few.
 * @template T
 * @param {() => T} load
 */
function onFirstUse(load) {
  /** @type {T | undefined} */
  let loaded
  return () => loaded || (loaded = load())
}

/**
 * A property that is enumerable and writable like any other, but made on first read.
 * Closures or a WeakMap would do, but either makes the collector keep each object longer, which is slow.
 * All objects share the two accessors, and so one fast layout.
 * @template Source
 * @param {string} name
 * @param {(source: Source) => unknown} make
 * @returns {(object: object, source: Source) => any} gives an object the property, and returns the object
 */
function lazyProperty(name, make) {
  const STATE = Symbol(name)
  const property = {
    enumerable: true,
    configurable: true,
    /** @this {any} */
    get() {
      const state = this[STATE]
      if (state.source) state.value = make(state.source)
      state.source = undefined
      return state.value
    },
    /**
     * @this {any}
     * @param {unknown} value
     */
    set(value) {
      Object.assign(this[STATE], { source: undefined, value })
    }
  }
  return (object, source) => {
    Object.defineProperty(object, name, property)
    return Object.defineProperty(object, STATE, { value: { source, value: undefined } })
  }
}

module.exports = { lazyProperty, onFirstUse }
