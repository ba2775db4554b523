'use strict'
// One stylesheet through the core.

const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { Command, Flag, Setting } = require('../core/protocol')
const { handlerTable } = require('../core/session')
const { targetOf } = require('../core/vue/version')

/** @typedef {{ id: string, scoped: boolean, trim: boolean, flags: number, vueVersion?: string }} Steps */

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
    super(source, flags | Flag.RANGES, HANDLERS, true)
    this.mappings = ''
  }

  /** The core stops at the first. */
  get fault() {
    return /** @type {import('../core/diagnostics').Ranged | undefined} */ (this.errors[0])
  }

  /** On what no reading mends. */
  get otherTips() {
    return /** @type {import('../core/diagnostics').Ranged[]} */ (this.tips)
  }
}

/**
 * @param {string} source
 * @param {Steps} steps
 */
function runStyleJob(source, { id, scoped, trim, flags, vueVersion }) {
  const job = new StyleJob(source, flags)
  const settings = [Setting.STYLE, id, Number(scoped), Number(trim)]
  if (vueVersion && targetOf(vueVersion).isBefore27) settings.push(Setting.OLD_KEYFRAMES)
  job.run(Command.COMPILE_STYLE, settings)
  return job
}

module.exports = { runStyleJob }
