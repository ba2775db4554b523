'use strict'
// Compiles the templates of one turn of the event loop back to back. Between two runs of webpack's parser the
// compiler finds the processor's caches cold, and takes nearly twice as long.

/** @type {Promise<void> | undefined} */
let nextTurn

/** @returns {Promise<void>} */
function waitForNextTurn() {
  return new Promise(resolve =>
    setImmediate(() => {
      nextTurn = undefined
      resolve()
    })
  )
}

/**
 * Promises run in order, so all the work of a batch comes before the first of its callbacks.
 * @param {import('webpack').LoaderContext<any>} context
 * @param {() => import('./render-code').Code} work
 */
function answerInBatch(context, work) {
  const callback = context.async()
  if (!nextTurn) nextTurn = waitForNextTurn()
  nextTurn.then(work).then(({ code, map }) => callback(null, code, /** @type {any} */ (map)), callback)
}

module.exports = { answerInBatch }
