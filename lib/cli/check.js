'use strict'
// vtcn check.

const path = require('node:path')
const { check: checkFile } = require('../component/check')
const { splitIfComponent } = require('../component/check/template-source')
const { compilerOptionsOf } = require('./arguments')
const { findInputs, readInput } = require('./inputs')
const { Report } = require('./report')
const { readSource, reportIfEmpty, skipOf } = require('./template-input')

class Checker {
  report = new Report()
  /** @type {import('./report').Tally} */
  tally = { files: 0, skipped: 0 }
  /** @type {Set<string>} a template can be both found in a folder and named by a `src` */
  #seen = new Set()

  /** @param {import('./arguments').Flags} flags */
  constructor(flags) {
    this.ignored = new Set(flags.ignore)
    /** @type {import('../component/check').CheckOptions} */
    this.options = {
      compilerOptions: compilerOptionsOf(flags),
      readSource,
      preprocesses: Boolean(flags.preprocess)
    }
  }

  /** @param {import('../component/check/finding').Finding} finding */
  #isNew({ file, start, message }) {
    const key = `${path.resolve(file.name)} ${start} ${message}`
    return !this.#seen.has(key) && Boolean(this.#seen.add(key))
  }

  /** @param {import('./inputs').Input} input */
  check(input) {
    const file = readInput(input)
    if (!file) return
    reportIfEmpty(file, this.report)
    const blocks = splitIfComponent(file, { ...this.options.compilerOptions, corrections: true })
    const { findings, unread } = checkFile(file, blocks, this.options)
    const skipped = unread.find(block => block.type === 'template')
    const tip = skipped && skipOf(file, skipped, this.options.preprocesses)
    if (tip) this.report.add(tip)
    for (const finding of findings)
      if (!this.ignored.has(finding.cause) && this.#isNew(finding)) this.report.add(finding)
    this.tally[skipped ? 'skipped' : 'files']++
  }
}

/**
 * @param {string[]} paths
 * @param {import('./arguments').Flags} flags
 */
async function check(paths, flags) {
  const checker = new Checker(flags)
  const { report, tally } = checker
  for (const input of await findInputs(paths, flags, report)) report.attempt(() => checker.check(input))
  const isJson = flags.format === 'json'
  if (!isJson) report.print(process.stdout, { foldsServerWarnings: !flags.ssr })
  process.stdout.write(`${isJson ? report.json(tally) : report.summary(tally)}\n`)
  return report.exitStatus
}

module.exports = { check }
