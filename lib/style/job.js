'use strict'
// One stylesheet through the core.

const { ReportingSession, diagnosticHandlers } = require('../core/diagnostics')
const { Command, Flag, Setting } = require('../core/protocol')
const { handlerTable } = require('../core/session')
const { targetOf } = require('../core/vue/version')
const { cssVariablesOf } = require('./variables')

/**
 * @typedef {object} Steps
 * @property {string} id
 * @property {boolean} scoped
 * @property {boolean} trim
 * @property {number} flags
 * @property {string} [vueVersion]
 * @property {string[]} [cssVars] the component's, if they are known
 */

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
function runStyleJob(source, { id, scoped, trim, flags, vueVersion, cssVars }) {
  const job = new StyleJob(source, flags)
  const settings = [Setting.STYLE, id, Number(scoped), Number(trim)]
  if (vueVersion && targetOf(vueVersion).isBefore27) settings.push(Setting.OLD_KEYFRAMES)
  if (flags & Flag.DEVELOPMENT && source.includes('v-bind'))
    for (const expression of cssVars || cssVariablesOf([{ content: source }]))
      settings.push(Setting.CSS_VARIABLE, expression)
  job.run(Command.COMPILE_STYLE, settings)
  return job
}

module.exports = { runStyleJob }
