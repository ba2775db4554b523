'use strict'
// vtcn compile.

const { constants } = require('node:os')
const path = require('node:path')
const { setImmediate } = require('node:timers/promises')
const { buildComponent } = require('./build-component')
const { buildTemplate } = require('./build-template')
const { Exit, UsageError } = require('./failure')
const { findInputs, readInput } = require('./inputs')
const { commonFolder, placeOf, writeTogether } = require('./output')
const { Report } = require('./report')

const NO_TEMPLATE = 'Found nothing to compile: only components without a template, or pages with a doctype.'

/**
 * @typedef {import('./arguments').Flags} Flags
 * @typedef {import('./inputs').Input} Input
 *
 * @typedef {object} Built
 * @property {() => string} text for standard output
 * @property {(base: string) => Array<[file: string, text: string]>} files whose names start with `base`
 *
 * @typedef {(file: import('../source/source-file').SourceFile, input: Input, flags: Flags, report: Report) => Built | undefined} Builder
 */

/**
 * @param {Input} input
 * @param {Flags} flags
 * @param {Report} report
 */
function build(input, flags, report) {
  const file = readInput(input)
  return file && (flags.component ? buildComponent : buildTemplate)(file, input, flags, report)
}

/**
 * An output keeps its input's extension, so App.vue, App.html and the user's App.js never collide.
 * @param {Input[]} inputs
 * @param {Flags} flags
 * @param {Report} report
 * @returns {Promise<boolean>} whether it made any module
 */
async function compileToFolder(inputs, flags, report) {
  // A handler runs only between two files, when no draft is lying around.
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]))
  }
  const root = commonFolder(inputs.map(({ base }) => base))
  let hasBuilt = false
  for (const input of inputs) {
    const built = report.attempt(() => build(input, flags, report))
    const base = path.join(flags['out-dir'], placeOf(root, input.name))
    if (built) report.attempt(() => writeTogether(built.files(base)))
    hasBuilt ||= Boolean(built)
    await setImmediate()
  }
  return hasBuilt
}

/**
 * @param {Input[]} inputs
 * @param {Flags} flags
 * @param {Report} report
 * @returns {boolean} whether it made a module
 */
function compileToStandardOutput(inputs, flags, report) {
  if (inputs.length > 1)
    throw new UsageError(`There are ${inputs.length} files to compile, which needs --out-dir.`)
  const built = inputs[0] && report.attempt(() => build(inputs[0], flags, report))
  if (built) process.stdout.write(built.text())
  return Boolean(built)
}

/**
 * @param {string[]} paths
 * @param {Flags} flags
 */
async function compile(paths, flags) {
  if (flags.component && flags.module === 'cjs') throw new UsageError('--component writes only ES modules.')
  if (flags.memoize && !flags.component) throw new UsageError('--memoize needs --component.')
  const report = new Report()
  const inputs = await findInputs(paths, flags, report)
  const hasFolder = 'out-dir' in flags
  const hasBuilt = await (hasFolder ? compileToFolder : compileToStandardOutput)(inputs, flags, report)
  if (!hasBuilt && report.findings.length === 0)
    report.add({ file: paths.join(' '), severity: hasFolder ? 'warning' : 'error', message: NO_TEMPLATE })
  report.print(process.stderr)
  // Whoever reads standard output expects a module.
  return report.exitStatus || (hasBuilt || hasFolder ? Exit.OK : Exit.TEMPLATE_ERRORS)
}

module.exports = { compile }
