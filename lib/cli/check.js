'use strict'
// vtcn check.

const path = require('node:path')
const { compilerOptionsOf } = require('./arguments')
const { blockChange } = require('./block-change')
const { diagnose, distinctInOrder } = require('./diagnose')
const { findInputs, readInput } = require('./inputs')
const { Report } = require('./report')
const { diagnoseScripts } = require('./scripts')
const { diagnoseStyles } = require('./styles')
const { splitComponent, templateOf } = require('./template')
const { turnIntoHtml } = require('./to-html')

/**
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('./template').Template} Template
 */

class Checker {
  report = new Report()
  /** @type {import('./report').Tally} */
  tally = { files: 0, skipped: 0 }
  /** @type {Map<string, boolean>} a template can be both found in a folder and named by a `src` */
  #wasChecked = new Map()

  /** @param {import('./arguments').Flags} flags */
  constructor(flags) {
    this.options = compilerOptionsOf(flags)
    this.ignored = new Set(flags.ignore)
    this.mayPreprocess = Boolean(flags.preprocess)
  }

  /**
   * Makes HTML of a template, or returns why not.
   * @param {Template} template
   */
  #obstacleTo(template) {
    if (template.lang === 'html') return undefined
    if (this.mayPreprocess) return turnIntoHtml(template)
    // A preprocessor runs the code in a template, which a check must not do unasked.
    const msg = `Skipped this template, since it is written in ${template.lang}. --preprocess checks it.`
    return template.finding('tip', { msg })
  }

  /**
   * @param {Template} template
   * @returns {{ isChecked: boolean, findings: Finding[] }}
   */
  #examine(template) {
    const key = `${template.lang} ${path.resolve(template.file.name)}`
    const isChecked = this.#wasChecked.get(key)
    if (isChecked !== undefined) return { isChecked, findings: [] }
    const obstacle = this.#obstacleTo(template)
    this.#wasChecked.set(key, !obstacle)
    return { isChecked: !obstacle, findings: obstacle ? [obstacle] : diagnose(template, this.options) }
  }

  /** @param {import('./inputs').Input} input */
  check(input) {
    const file = readInput(input)
    if (!file) return
    const descriptor = splitComponent(file, { ...this.options, corrections: true })
    const template = templateOf(file, descriptor, this.report)
    const { isChecked, findings } = template
      ? this.#examine(template)
      : { isChecked: !descriptor?.template, findings: [] }
    const misread = descriptor && !this.options.corrections ? blockChange(file, descriptor, this.options) : []
    const inOthers = descriptor
      ? [diagnoseScripts, diagnoseStyles].flatMap(find => find(file, descriptor, this.options))
      : []
    for (const finding of distinctInOrder([...misread, ...findings, ...inOthers]))
      if (!this.ignored.has(finding.cause)) this.report.add(finding)
    this.tally[isChecked ? 'files' : 'skipped']++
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
