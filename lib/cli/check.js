'use strict'
// vtcn check.

const path = require('node:path')
const { compilerOptionsOf } = require('./arguments')
const { blockChange } = require('./changes')
const { diagnose, distinctInOrder } = require('./diagnose')
const { findInputs, readInput } = require('./inputs')
const { Report } = require('./report')
const { splitComponent, templateOf } = require('./template')

/** @typedef {import('./report').Finding} Finding */

class Checker {
  report = new Report()
  files = 0
  /** @type {Set<string>} a template can be both found in a folder and named by a `src` */
  #done = new Set()

  /** @param {import('./arguments').Flags} flags */
  constructor(flags) {
    this.options = compilerOptionsOf(flags)
    this.ignored = new Set(flags.ignore)
  }

  /**
   * @param {import('./template').Template | undefined} template
   * @returns {Finding[]}
   */
  #findingsIn(template) {
    if (!template) return []
    const key = path.resolve(template.file.name)
    if (this.#done.has(key)) return []
    this.#done.add(key)
    if (template.lang === 'html') return diagnose(template, this.options)
    // A preprocessor runs the code in a template, which a check must not do.
    return [
      template.finding('tip', { msg: `Skipped this template, since it is written in ${template.lang}.` })
    ]
  }

  /** @param {import('./inputs').Input} input */
  check(input) {
    const file = readInput(input)
    if (!file) return
    const descriptor = splitComponent(file, true)
    const findings = distinctInOrder([
      ...(descriptor && !this.options.corrections ? blockChange(file, descriptor) : []),
      ...this.#findingsIn(templateOf(file, descriptor, this.report))
    ])
    for (const finding of findings) if (!this.ignored.has(finding.cause)) this.report.add(finding)
    this.files++
  }
}

/**
 * @param {string[]} paths
 * @param {import('./arguments').Flags} flags
 */
async function check(paths, flags) {
  const checker = new Checker(flags)
  const { report } = checker
  for (const input of await findInputs(paths, flags, report)) report.attempt(() => checker.check(input))
  const isJson = flags.format === 'json'
  if (!isJson) report.print(process.stdout)
  process.stdout.write(`${isJson ? report.json(checker.files) : report.summary(checker.files)}\n`)
  return report.exitStatus
}

module.exports = { check }
