'use strict'
// One stylesheet through the core.

const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { Command, Setting } = require('../core/protocol')
const { handlerTable } = require('../core/session')

/** @typedef {{ id: string, scoped: boolean, trim: boolean, flags: number }} Steps */

const HANDLERS = handlerTable(diagnosticHandlers, {
  CODE(/** @type {StyleJob} */ job) {
    job.code = job.string()
  },
  MAPPINGS(/** @type {StyleJob} */ job) {
    job.mappings = job.string()
  }
})

class StyleJob extends ReportingSession {
  /**
   * @param {string} source
   * @param {number} flags
   */
  constructor(source, flags) {
    super(source, flags, HANDLERS, true)
    this.mappings = ''
  }

  /** The core stops at the first. */
  get fault() {
    return /** @type {import('../core/diagnostics').Ranged | undefined} */ (this.errors[0])
  }
}

/**
 * @param {string} source
 * @param {Steps} steps
 */
function runStyleJob(source, { id, scoped, trim, flags }) {
  const job = new StyleJob(source, flags)
  job.run(Command.COMPILE_STYLE, [Setting.STYLE, id, Number(scoped), Number(trim)])
  return job
}

module.exports = { runStyleJob }
