'use strict'
// What follows a job of the default reading that has mended something, or found an error. Few do.

const { TABLE, tipsOn } = require('../core/corrections')
const { Flag } = require('../core/protocol')

/**
 * @typedef {import('./compilation').Compilation} Compilation
 * @typedef {import('../core/diagnostics').Ranged} Ranged
 */

/**
 * @param {Compilation} job
 * @param {Ranged[]} tips
 */
function withTips(job, tips) {
  if (!(job.flags & Flag.DEVELOPMENT)) return job
  for (const { msg, start, end } of tips)
    job.tips.push(job.flags & Flag.RANGES ? job.locate({ msg }, start, end) : msg)
  return job
}

/**
 * @param {Compilation} mended
 * @param {Compilation} vue
 * @returns {Ranged[]}
 */
function tipsOnOverlooked(mended, vue) {
  /** @type {(error: any) => Ranged} a hook may report anything */
  const ranged = error => (error && error.msg ? error : { msg: String(error) })
  const known = new Set(vue.errors.map(error => ranged(error).msg))
  const { msg: lead, now } = TABLE.NEW_ERROR
  return mended.errors
    .map(ranged)
    .flatMap(({ msg, start, end }) =>
      known.has(msg) ? [] : { msg: `${lead} ${String(msg).trimEnd()}\n${now}`, start, end }
    )
}

/**
 * A mend must not stop a build, or make broken code of Vue's. Only development finds all errors, so production asks
 * it, and the two take the same reading.
 * @param {Compilation} job
 * @param {(flags: number) => Compilation} again
 * @returns {Compilation} the job, or one with Vue's reading
 */
function settle(job, again) {
  const { flags, corrections = [] } = job
  const isDevelopment = Boolean(flags & Flag.DEVELOPMENT)
  if (!isDevelopment && corrections.length === 0) return job
  // Places in text that the core has derived are known only to a job that asks for them.
  const lacksPlaces = flags & Flag.RANGES && corrections.some(({ start }) => start === undefined)
  const checked =
    isDevelopment && !lacksPlaces ? job : again(flags | Flag.DEVELOPMENT | Flag.NOTE_CORRECTIONS)
  if (checked.errors.length > 0) {
    const asVue = flags & ~Flag.MENDS_FAULTS
    const vue = again(asVue)
    const vueChecked = isDevelopment ? vue : again(asVue | Flag.DEVELOPMENT)
    if (vue.errors.length < job.errors.length || vueChecked.errors.length < checked.errors.length)
      return withTips(vue, tipsOnOverlooked(checked, vueChecked))
  }
  return withTips(job, tipsOn(checked.corrections || []))
}

module.exports = { settle }
