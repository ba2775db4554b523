'use strict'
// vtcn check.

const path = require('node:path')
const { distinctInOrder } = require('../component/check/finding')
const { splitIfComponent } = require('../component/check/template-source')
const { Mistakes } = require('../component/mistakes')
const { Project } = require('../component/mistakes/project')
const { withoutSilenced } = require('../component/mistakes/silence')
const { Surroundings } = require('../component/mistakes/surroundings')
const { compilerOptionsOf } = require('./arguments')
const { CheckReport } = require('./check-report')
const { findInputs, readInput } = require('./inputs')
const { Progress } = require('./progress')
const { codeAround, filesWith, realPathOf } = require('./project-files')
const { readSource, reportIfEmpty, skipOf } = require('./template-input')

/**
 * @typedef {import('../component/mistakes/source').Source} Source
 * @typedef {import('./inputs').Input} Input
 */

class Checker {
  /** @type {Set<string>} a template can be both found in a folder and named by a `src` */
  #seen = new Set()
  #progress = new Progress(process.stderr)

  /** @param {import('./arguments').Flags} flags */
  constructor(flags) {
    this.report = new CheckReport(flags)
    this.ignored = new Set(flags.ignore)
    /** @type {string[]} */
    this.globals = (flags.global ?? []).flatMap((/** @type {string} */ list) => list.split(','))
    const options = {
      compilerOptions: compilerOptionsOf(flags),
      readSource,
      preprocesses: Boolean(flags.preprocess)
    }
    this.project = new Project(options, filesWith(flags.alias ?? []))
  }

  /** @param {import('../component/check/finding').Finding} finding */
  #isNew({ file, start, message }) {
    const key = `${path.resolve(file.name)} ${start} ${message}`
    return !this.#seen.has(key) && Boolean(this.#seen.add(key))
  }

  /**
   * @template T, R
   * @param {string} work
   * @param {T[]} items
   * @param {(item: T) => R | undefined} job
   * @returns {R[]}
   */
  #forEach(work, items, job) {
    return items.flatMap((item, done) => {
      this.#progress.show(work, done, items.length)
      return this.report.attempt(() => job(item)) ?? []
    })
  }

  /** @param {Input} input */
  #load(input) {
    const file = readInput(input)
    const blocks =
      file && splitIfComponent(file, { ...this.project.options.compilerOptions, corrections: true })
    return file && this.project.add(realPathOf(input.name), file, blocks)
  }

  /**
   * @param {Source} source
   * @param {Mistakes} mistakes
   */
  #check(source, mistakes) {
    const [{ file }, { options }] = [source, this.project]
    reportIfEmpty(file, this.report)
    const { findings, unread } = source.check()
    const skipped = unread.find(block => block.type === 'template')
    const tip = skipped && skipOf(file, skipped, options.preprocesses)
    if (tip) this.report.add(tip)
    for (const finding of withoutSilenced(source, distinctInOrder([...findings, ...mistakes.in(source)])))
      if (!this.ignored.has(finding.cause) && this.#isNew(finding)) this.report.add(finding)
    this.report.tally[skipped ? 'skipped' : 'files']++
  }

  /** @param {Input[]} inputs */
  checkAll(inputs) {
    const { project } = this
    const sources = this.#forEach('Read', inputs, input => this.#load(input))
    const around = this.#forEach('Surveyed', codeAround(inputs), key => {
      const source = project.sourceAt(key)
      if (source) project.findBasesOf(source)
      return source
    })
    const components = sources.filter(({ blocks }) => blocks)
    const mistakes = new Mistakes(
      project,
      new Surroundings(project, new Set([...around, ...components]), this.globals)
    )
    this.#forEach('Checked', sources, source => this.#check(source, mistakes))
    this.#progress.end()
    this.report.gaps = [...mistakes.gaps.values()].filter(({ cause }) => !this.ignored.has(cause))
  }
}

/**
 * @param {string[]} paths
 * @param {import('./arguments').Flags} flags
 */
async function check(paths, flags) {
  const checker = new Checker(flags)
  checker.checkAll(await findInputs(paths, flags, checker.report))
  checker.report.printAll(process.stdout)
  return checker.report.exitStatus
}

module.exports = { check }
