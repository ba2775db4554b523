'use strict'
// Times passes over the corpus, in a process started with --expose-gc.

const { median } = require('./report')

const WARM_UP_PASSES = 2
const PASSES = 5

function timePass(run, files) {
  // New strings, as a build has after reading its files: no pass gains from what V8 did to those before.
  const sources = files.map(bytes => bytes.toString())
  // No pass pays for the garbage of the one before. A full collection would also undo the JIT's work.
  globalThis.gc({ type: 'minor' })
  const start = performance.now()
  for (const source of sources) run(source)
  return performance.now() - start
}

/** Gives the size of the sources, and the median time of a pass for each of the named functions. */
function timePasses(contenders, sources) {
  const files = sources.map(source => Buffer.from(source))
  // They take turns, so that a change in the load of the machine falls on all.
  const passes = Array.from({ length: WARM_UP_PASSES + PASSES }, () =>
    Object.values(contenders).map(run => timePass(run, files))
  ).slice(WARM_UP_PASSES)
  const times = Object.keys(contenders).map((name, index) => [name, median(passes.map(pass => pass[index]))])
  return { bytes: files.reduce((sum, bytes) => sum + bytes.length, 0), ...Object.fromEntries(times) }
}

module.exports = { timePasses }
