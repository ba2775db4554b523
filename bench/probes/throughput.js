'use strict'
// Usage: throughput.js ROW. Prints the median time of a pass over the corpus, for each compiler.

const compilers = require('../compilers')
const corpus = require('../corpus')
const { median } = require('../report')
const workloads = require('../workloads')

const WARM_UP_PASSES = 2
const PASSES = 7

function timePass(compiler, run, files) {
  // New strings, as a build has after reading its files: no pass gains from what V8 did to those before.
  const sources = files.map(bytes => bytes.toString())
  globalThis.gc()
  const start = performance.now()
  for (const source of sources) run(compiler, source)
  return performance.now() - start
}

const { input, run } = workloads[process.argv[2]]
const files = corpus[input]().map(({ source }) => Buffer.from(source))
const times = { reference: [], native: [] }

// The compilers take turns, so that a change in the load of the machine falls on both.
for (let pass = 0; pass < WARM_UP_PASSES + PASSES; pass++) {
  for (const name of Object.keys(times)) times[name].push(timePass(require(compilers[name]), run, files))
}

console.log(
  JSON.stringify({
    bytes: files.reduce((sum, bytes) => sum + bytes.length, 0),
    reference: median(times.reference.slice(WARM_UP_PASSES)),
    native: median(times.native.slice(WARM_UP_PASSES))
  })
)
