'use strict'

const { originalPositionFor, sourceContentFor, TraceMap } = require('@jridgewell/trace-mapping')

/** Where the first `needle` in some code came from, and the text that stands there. */
function traced({ code, map }, needle) {
  if (!code.includes(needle)) throw new Error(`There is no ${needle} in:\n${code}`)
  const before = code.slice(0, code.indexOf(needle)).split('\n')
  const tracer = new TraceMap(map)
  const { source, line, column } = originalPositionFor(tracer, {
    line: before.length,
    column: before.at(-1).length
  })
  return { source, line, text: sourceContentFor(tracer, source).split(/\r?\n/)[line - 1].slice(column) }
}

module.exports = { traced }
