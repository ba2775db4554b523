'use strict'
// Collects errors and tips in the form that the options ask for.

const { Flag, Severity } = require('./protocol')
const { Session } = require('./session')

/**
 * @typedef {{ msg: string, start?: number, end?: number }} Ranged
 * @typedef {string | Ranged} Diagnostic
 * @typedef {{ correction: number, start?: number, end?: number }} NotedPlace corrections/ has its words
 */

/** @this {Ranged} */
function toString() {
  return this.msg
}

class ReportingSession extends Session {
  /**
   * @param {string} source
   * @param {number} flags
   * @param {import('./session').HandlerTable} handlers
   * @param {boolean} wantsRanges whether outputSourceRange is set; the reference heeds it in development only
   */
  constructor(source, flags, handlers, wantsRanges) {
    super(source, flags, handlers)
    this.wantsRanges = wantsRanges
    /** @type {Diagnostic[]} */
    this.errors = []
    /** @type {Diagnostic[]} */
    this.tips = []
    /** @type {NotedPlace[] | undefined} where the core has noted that the readings differ */
    this.corrections = undefined
  }

  /**
   * @param {Ranged} diagnostic
   * @param {number | null | undefined} start
   * @param {number | null | undefined} end
   */
  locate(diagnostic, start, end) {
    if (start !== undefined && start !== null) diagnostic.start = start
    if (end !== undefined && end !== null) diagnostic.end = end
    return diagnostic
  }

  /**
   * @param {number} severity
   * @param {string} msg
   * @param {number | undefined} start
   * @param {number | undefined} end
   */
  report(severity, msg, start, end) {
    if (severity === Severity.LIMIT) {
      this.errors = [this.wantsRanges ? this.locate({ msg }, start, end) : msg]
      this.tips = []
    } else if (severity === Severity.LOSS) {
      this.errors.push(this.wantsRanges ? this.locate({ msg }, start, end) : msg)
    } else if (severity === Severity.SYNTAX) {
      // These always have a range, and print as text for callers that expect none.
      this.errors.push(
        Object.defineProperty(this.locate({ msg }, start, end), 'toString', { value: toString })
      )
    } else {
      const list = severity === Severity.TIP ? this.tips : this.errors
      list.push(this.flags & Flag.RANGES ? this.locate({ msg }, start, end) : msg)
    }
  }
}

/** @param {number} offset */
const known = offset => (offset === -1 ? undefined : offset)

const diagnosticHandlers = {
  DIAGNOSTIC(/** @type {ReportingSession} */ job) {
    const [severity, start, end] = [job.word(), known(job.word()), known(job.word())]
    job.report(severity, job.string(), start, end)
  },

  CORRECTION(/** @type {ReportingSession} */ job) {
    const place = { correction: job.word(), start: known(job.word()), end: known(job.word()) }
    if (job.corrections) job.corrections.push(place)
    else job.corrections = [place]
  }
}

module.exports = { ReportingSession, diagnosticHandlers }
