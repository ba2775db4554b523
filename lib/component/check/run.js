'use strict'
// One run of the compiler for a check: it takes notes, and prints nothing itself.

const { Compilation, runCompilation } = require('../../template/compilation')
const { noteOn } = require('../../core/corrections')
const { bareCopy } = require('../../core/objects')
const { Flag, Setting } = require('../../core/protocol')
const { planFor } = require('../../template/options')

/**
 * @typedef {import('../../core/diagnostics').Ranged} Ranged
 *
 * @typedef {import('../../core/objects').Dictionary & Target} CompilerOptions
 * @typedef {object} Target
 * @property {boolean} [forServer]
 * @property {boolean} [forModule] there every piece of code is parsed where it lands, which finds the most
 * @property {boolean} [isTS]
 * @property {boolean} [listsReads] also its comments and its children
 */

/** @param {CompilerOptions} options */
function planOf(options) {
  const { forServer, forModule, isTS, corrections, listsReads } = options
  let flags = Flag.NARROW_RANGES
  if (forServer) flags |= Flag.SSR
  if (forModule) flags |= Flag.MODULE
  if (isTS) flags |= Flag.TYPESCRIPT
  if (corrections) flags |= Flag.NOTE_CORRECTIONS
  const plan = planFor(Object.assign(bareCopy(options), { outputSourceRange: true }), flags, true)
  return listsReads ? { ...plan, settings: [...plan.settings, Setting.LIST_READS] } : plan
}

/**
 * @param {string} source
 * @param {CompilerOptions} options
 */
function run(source, options) {
  /** @type {Ranged[]} */
  const printed = []
  const job = runCompilation(source, planOf(options), msg => printed.push({ msg }))
  return {
    job,
    functions: /** @type {string[]} */ ([job.code, ...job.staticRenderFns]),
    errors: /** @type {Ranged[]} */ (job.errors),
    tips: /** @type {Ranged[]} */ ([...job.tips, ...printed]),
    notes: (job.corrections || []).map(noteOn)
  }
}

/** @typedef {ReturnType<typeof run>} Run */

/**
 * The run that finds the most, and lists what the template asks of its component and of others.
 * @param {import('./template-source').Template} template in HTML
 * @param {CompilerOptions} options
 */
const runThoroughly = ({ source, isTS }, options) =>
  run(source, { ...options, isTS, corrections: true, forModule: true, listsReads: true })

/**
 * @param {string} source
 * @param {CompilerOptions} options
 */
const runForTree = (source, options) =>
  new Compilation(source, planOf({ ...options, forServer: false }), () => {}).compile(true)

/**
 * Every node that parsing makes, also those that it then drops from the tree, in the order of the source.
 * @param {string} source
 * @param {CompilerOptions} options
 */
const nodesOf = (source, options) => runForTree(source, options).nodes

/**
 * @param {Run} one
 * @param {Run} other
 */
const agree = ({ functions: one }, { functions: other }) =>
  one.length === other.length && one.every((code, index) => code === other[index])

/** @param {string} source */
const withLineFeeds = source => source.replace(/\r\n?/g, '\n')

module.exports = { agree, nodesOf, run, runForTree, runThoroughly, withLineFeeds }
