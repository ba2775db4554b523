'use strict'
// The jobs of the core on finished render code.

const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { engineHandlers } = require('../core/engine')
const { Command } = require('../core/protocol')
const { handlerTable } = require('../core/session')

/**
 * @typedef {import('../source/origin').Range} Range
 *
 * @typedef {object} Construct src/js/constructs.h explains it. A part or a mark that is missing is at -1
 * @property {number} kind
 * @property {number} traits
 * @property {Range} whole
 * @property {Range[]} parts
 * @property {number[]} marks
 */

class SyntaxJob extends ReportingSession {
  /** @param {string} code */
  constructor(code) {
    super(code, 0, HANDLERS, true)
    /** @type {Construct[]} */
    this.constructs = []
    /** @type {Array<import('../source/edits').Edit & { rank: number }>} */
    this.edits = []
    this.hasNewerSyntax = false
  }
}

/** @type {Record<string, (job: SyntaxJob) => unknown>} */
const syntaxHandlers = {
  CONSTRUCT: job =>
    job.constructs.push({
      kind: job.word(),
      traits: job.word(),
      whole: job.range(),
      parts: [job.range(), job.range(), job.range()],
      marks: [job.word(), job.word()]
    }),
  EDIT: job => job.edits.push({ start: job.word(), end: job.word(), rank: job.word(), text: job.string() }),
  SYNTAX_FACTS: job => (job.hasNewerSyntax = Boolean(job.word()))
}

const HANDLERS = handlerTable(engineHandlers, diagnosticHandlers, syntaxHandlers)

/**
 * @param {number} command
 * @param {string} code
 */
function run(command, code) {
  const job = new SyntaxJob(code)
  job.run(command, [])
  if (job.errors.length) throw new SyntaxError(/** @type {{ msg: string }} */ (job.errors[0]).msg)
  return job
}

/**
 * Inner ones first.
 * @param {string} code
 */
const constructsOf = code => run(Command.LIST_CONSTRUCTS, code).constructs

/**
 * The edits of src/js/lower.h. `hasNewerSyntax` says whether the code is still not ES5 after them.
 * @param {string} code
 */
function loweringOf(code) {
  const { edits, hasNewerSyntax } = run(Command.LOWER_SYNTAX, code)
  return { edits: edits.sort((a, b) => a.rank - b.rank), hasNewerSyntax }
}

module.exports = { constructsOf, loweringOf }
