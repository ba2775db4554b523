'use strict'
// The report of a check: what is folded into one line, the summary, JSON, and the limit on warnings.

const path = require('node:path')
const { HABITS } = require('../core/corrections')
const { printable } = require('../source/printable')
const { Exit, UsageError } = require('./failure')
const { Report, toRecord } = require('./report')

/** @typedef {import('./report').Finding} Finding */

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`

/** @type {Array<{ flag: string, lead: string, takes: (finding: Finding) => boolean }>} */
const FOLDS = [
  { flag: 'habits', lead: "Vue's habits", takes: ({ cause }) => HABITS.has(String(cause)) },
  {
    flag: 'ssr',
    lead: 'Only if you render on a server',
    takes: ({ cause }) => Boolean(cause?.startsWith('ssr-'))
  }
]

/** @param {string | undefined} given */
function limitOf(given) {
  if (given !== undefined && !/^\d+$/.test(given))
    throw new UsageError(`--max-warnings takes a number, and not "${given}".`)
  return Number(given ?? Infinity)
}

class CheckReport extends Report {
  /** The files whose template was checked, and the others. */
  tally = { files: 0, skipped: 0 }
  /** @type {import('../component/mistakes').Gap[]} */
  gaps = []

  /** @param {import('./arguments').Flags} flags */
  constructor(flags) {
    super()
    this.flags = flags
    this.limit = limitOf(flags['max-warnings'])
    this.folds = FOLDS.filter(({ flag }) => !flags[flag])
  }

  /** @param {Finding} finding */
  #isFolded(finding) {
    return this.folds.some(({ takes }) => takes(finding))
  }

  /** @param {Finding} finding */
  add(finding) {
    const isShown = this.flags.format === 'json' || !this.#isFolded(finding)
    super.add(isShown ? finding : { ...finding, findContrast: undefined })
  }

  /** Habits never count, and the warnings for a server only with --ssr. */
  get #countedWarnings() {
    return this.findings.filter(
      one => one.severity === 'warning' && !FOLDS[0].takes(one) && !this.#isFolded(one)
    ).length
  }

  get exitStatus() {
    return super.exitStatus || (this.#countedWarnings > this.limit ? Exit.TEMPLATE_ERRORS : Exit.OK)
  }

  get #unchecked() {
    return this.gaps.map(gap => ({ ...gap, file: path.relative('', gap.file) }))
  }

  #foldedLines() {
    return this.folds.flatMap(({ flag, lead, takes }) => {
      const hidden = this.findings.filter(takes)
      const causes = [...new Set(hidden.map(({ cause }) => cause))].sort().join(', ')
      return hidden.length
        ? `${lead}: ${counted(hidden.length, 'warning')} [${causes}]. --${flag} shows each.\n`
        : []
    })
  }

  #summary() {
    const { files, skipped } = this.tally
    const counts = Object.entries(this.counts).map(([severity, count]) => counted(count, severity))
    const partly = new Set(this.gaps.map(({ file }) => file)).size
    return [
      `Checked ${counted(files, 'file')}: ${counts.join(', ')}.`,
      skipped && `Not checked: ${counted(skipped, 'template')}.`,
      partly &&
        `Checked in part: ${counted(partly, 'component')}${
          this.flags.unchecked ? '' : '; --unchecked says why'
        }.`,
      this.#countedWarnings > this.limit &&
        `\n${counted(this.#countedWarnings, 'warning')} against a limit of ${this.limit}.`
    ]
      .filter(Boolean)
      .join(' ')
      .replace(' \n', '\n')
  }

  #json() {
    const { error: errors, warning: warnings, tip: tips } = this.counts
    const diagnostics = this.findings.map(toRecord)
    return JSON.stringify(
      { ...this.tally, errors, warnings, tips, diagnostics, unchecked: this.#unchecked },
      null,
      2
    )
  }

  /** @param {NodeJS.WriteStream} stream */
  printAll(stream) {
    if (this.flags.format === 'json') return stream.write(`${this.#json()}\n`)
    this.print(
      stream,
      this.findings.filter(finding => !this.#isFolded(finding))
    )
    const gaps = this.flags.unchecked ? this.#unchecked : []
    const list = gaps
      .map(({ file, cause, reason }) => printable(`${file}: not checked for ${cause}: ${reason}\n`))
      .join('')
    return stream.write(`${[...(list ? [list] : []), ...this.#foldedLines(), this.#summary()].join('\n')}\n`)
  }
}

module.exports = { CheckReport }
