'use strict'
// One run of the compiler for the command line: it takes notes, and prints nothing itself.

const { Compilation } = require('../template/compilation')
const { noteOn } = require('../core/corrections')
const { bareCopy } = require('../core/objects')
const { Flag } = require('../core/protocol')
const { planFor } = require('../template/options')

/** @typedef {import('../core/diagnostics').Ranged} Ranged */

/**
 * @param {string} source
 * @param {import('./arguments').CompilerOptions} options
 * @param {number} [flags]
 */
function run(source, options, flags = 0) {
  /** @type {Ranged[]} */
  const printed = []
  const notes = options.corrections ? Flag.NOTE_CORRECTIONS : 0
  const plan = planFor(bareCopy(options), flags | notes | Flag.NARROW_RANGES)
  const job = new Compilation(source, plan, msg => printed.push({ msg })).compile()
  return {
    job,
    functions: /** @type {string[]} */ ([job.code, ...job.staticRenderFns]),
    errors: /** @type {Ranged[]} */ (job.errors),
    tips: /** @type {Ranged[]} */ ([...job.tips, ...printed]),
    notes: job.corrections?.map(noteOn) ?? []
  }
}

/** @typedef {ReturnType<typeof run>} Run */

/**
 * Every node that parsing makes, also those that it then drops from the tree, in the order of the source.
 * @param {string} source
 * @param {import('./arguments').CompilerOptions} options
 */
const nodesOf = (source, options) =>
  new Compilation(source, planFor(bareCopy(options), 0), () => {}).compile(true).nodes

/**
 * @param {Run} one
 * @param {Run} other
 */
const agree = ({ functions: one }, { functions: other }) =>
  one.length === other.length && one.every((code, index) => code === other[index])

/** @param {string} source */
const withLineFeeds = source => source.replace(/\r\n?/g, '\n')

module.exports = { agree, nodesOf, run, withLineFeeds }
