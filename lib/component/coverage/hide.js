'use strict'
// Keeps render code out of coverage reports, and leaves it the source map that stacks need.

const { withGaps } = require('../../source/source-map')
const { isFunction } = require('./syntax')

/** Without `@preserve`, esbuild drops it. */
const HINT = '/* istanbul ignore next -- @preserve */\n'

const STARTS_A_RANGE = /^(\?[?.]?|:|&&|\|\|)$/

/**
 * For the tools that read the syntax tree.
 * @param {any} program
 * @returns {import('../../source/edits').Edit[]}
 */
const hintsFor = program =>
  program.body.map((/** @type {any} */ { start }) => ({ start, end: start, text: HINT }))

/**
 * Where V8 may start a range in a node, apart from its operators.
 * @param {any} node
 * @returns {number[]}
 */
function rangeStartsIn(node) {
  const { type, start, body, consequent, alternate } = node
  if (isFunction(node) || /^(SwitchCase|CatchClause)$/.test(type)) return [start]
  if (type === 'IfStatement') return alternate ? [consequent.start, consequent.end] : [consequent.start]
  if (type === 'BlockStatement') return body.slice(0, -1).map((/** @type {any} */ { end }) => end)
  return /^(For|While|DoWhile)/.test(type) ? [body.start] : []
}

/**
 * For the tools that take V8's ranges as they are. They read no hints, but drop a range whose first character is
 * not mapped.
 * @param {Required<import('../../source/edits').Module>} module
 * @param {any[]} nodes
 * @param {any[]} tokens
 */
function withoutRangeStarts({ code, map }, nodes, tokens) {
  const operators = tokens.filter(({ type }) => STARTS_A_RANGE.test(type.label)).map(({ start }) => start)
  return { code, map: withGaps(map, code, [...operators, ...nodes.flatMap(rangeStartsIn)]) }
}

module.exports = { hintsFor, withoutRangeStarts }
