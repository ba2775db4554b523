'use strict'
// Keeps render code out of coverage reports, and leaves it the source map that stacks need.

const { Construct, Trait } = require('../../core/protocol')
const { withGaps } = require('../../source/source-map')

/** @typedef {import('../../template/syntax').Construct} Syntax */

/** Without `@preserve`, esbuild drops it. */
const HINT = '/* istanbul ignore next -- @preserve */\n'

/**
 * For the tools that read the syntax tree.
 * @param {Syntax[]} constructs
 * @returns {import('../../source/edits').Edit[]}
 */
const hintsFor = constructs =>
  constructs
    .filter(({ traits }) => traits & Trait.IS_OUTERMOST)
    .map(({ whole: { start } }) => ({ start, end: start, text: HINT }))

/**
 * Where V8 may start a range in a construct, or just after it.
 * @param {Syntax} construct
 * @returns {number[]}
 */
function rangeStartsIn({ kind, traits, whole, marks }) {
  if (kind === Construct.FUNCTION || kind === Construct.CLAUSE) return [whole.start]
  if (kind !== Construct.STATEMENT) return marks.filter(mark => mark >= 0)
  return traits & Trait.IS_CONTROLLED ? [whole.start, whole.end] : [whole.end]
}

/**
 * For the tools that take V8's ranges as they are. They read no hints, but drop a range whose first character is
 * not mapped.
 * @param {Required<import('../../source/edits').Code>} module
 * @param {Syntax[]} constructs
 */
const withoutRangeStarts = ({ code, map }, constructs) => ({
  code,
  map: withGaps(map, code, constructs.flatMap(rangeStartsIn))
})

module.exports = { hintsFor, withoutRangeStarts }
