'use strict'
// The core as WebAssembly, behind the addon's interface.

const { Outbox } = require('../protocol')
const { Instance } = require('./instance')
const { compileModule } = require('./platform')

// WebAssembly memory never shrinks, so an instance that a large job has grown is left to the collector.
const KEPT_WORDS = (64 << 20) / 4
const KEPT_INSTANCES = 4

/** @returns {import('../backend').Backend} */
function loadWasm() {
  const module = compileModule()
  const outbox = new Int32Array(Outbox.WORDS)
  const idle = [new Instance(module, outbox)]
  return {
    name: 'wasm',
    outbox,
    run(session, command, flags, source, settings) {
      // A job that starts inside a hook finds the outer job's instance taken.
      const instance = idle.pop() || new Instance(module, outbox)
      try {
        return instance.run(session, command, flags, source, settings)
      } finally {
        if (instance.isIdle && idle.length < KEPT_INSTANCES && instance.memory().words.length <= KEPT_WORDS)
          idle.push(instance)
      }
    }
  }
}

module.exports = { loadWasm }
