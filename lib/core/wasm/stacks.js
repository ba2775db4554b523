'use strict'
// Gives deep calls of the core an empty stack. The module is built with Binaryen's Asyncify, which can save
// the calls in progress to memory, return from them all, and later make them again.

const AREA_BYTES = 1 << 19
// The area starts with two addresses: where the next saved frame goes, and where the room ends.
const AREA_HEADER_BYTES = 8

class Stacks {
  /** @param {import('./instance').Instance} instance */
  constructor(instance) {
    this.instance = instance
    this.area = instance.core.allocate(AREA_BYTES)
    /** @type {(() => void) | undefined} what is to run once the stack is empty */
    this.pending = undefined
    this.isResuming = false
  }

  /**
   * Called by the core, and called again when the saved calls have been remade.
   * @param {() => void} work
   */
  cut(work) {
    const { instance, area } = this
    if (this.isResuming) {
      this.isResuming = false
      instance.core.asyncify_stop_rewind()
      return
    }
    this.pending = work
    instance.memory().words.set([area + AREA_HEADER_BYTES, area + AREA_BYTES], area / 4)
    instance.core.asyncify_start_unwind(area)
  }

  /**
   * Calls into the core, and goes on until that call has truly returned.
   * @param {() => void} call
   */
  finish(call) {
    const { instance, area } = this
    for (call(); this.pending; call()) {
      const work = this.pending
      this.pending = undefined
      instance.core.asyncify_stop_unwind()
      // A cut further down will use the same area.
      const { words } = instance.memory()
      const saved = words.slice(area / 4, words[area / 4] / 4)
      this.finish(work)
      instance.memory().words.set(saved, area / 4)
      this.isResuming = true
      instance.core.asyncify_start_rewind(area)
    }
  }
}

module.exports = { Stacks }
