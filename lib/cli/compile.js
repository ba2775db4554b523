'use strict'
// vtcn compile.

const { constants } = require('node:os')
const path = require('node:path')
const { setImmediate } = require('node:timers/promises')
const { pathToFileURL } = require('node:url')
const { printable } = require('../source/printable')
const { mapOntoFile } = require('../source/source-map')
const { compilerOptionsOf } = require('./arguments')
const { Exit, UsageError } = require('./failure')
const { findInputs, readInput } = require('./inputs')
const { loadHtml } = require('./load-html')
const { commonFolder, writeTogether } = require('./output')
const { renderModule } = require('./render-module')
const { Report } = require('./report')

const NO_TEMPLATE = 'Found nothing to compile: only components without a template, or pages with a doctype.'
const SCRIPT_SETUP =
  'This module cannot see the variables of <script setup>. If the template uses any, build it with a bundler.'

/**
 * @typedef {import('./arguments').Flags} Flags
 * @typedef {import('./inputs').Input} Input
 * @typedef {{ template: import('./template').Template, code: string, map?: { mappings: string } }} Built
 */

/**
 * @param {Input} input
 * @param {Flags} flags
 * @param {Report} report
 * @returns {Built | undefined}
 */
function build(input, flags, report) {
  const options = compilerOptionsOf(flags)
  const file = readInput(input)
  const mayLackTemplate = input.isFound && 'out-dir' in flags
  const template = file && loadHtml(file, { ...options, mayLackTemplate }, report)
  if (!template) return undefined
  const { code, map, findings } = renderModule(template, options, flags)
  if (template.hasScriptSetup) report.add(template.finding('warning', { msg: SCRIPT_SETUP }))
  for (const finding of findings) report.add(finding)
  return code === undefined ? undefined : { template, code, map }
}

/**
 * @param {string} folder
 * @param {string} file
 */
function urlFrom(folder, file) {
  const relative = path.relative(folder, file)
  // On Windows no relative path leads to another drive.
  if (path.isAbsolute(relative)) return pathToFileURL(file).href
  return relative.split(path.sep).map(encodeURIComponent).join('/')
}

/**
 * @param {Built} built
 * @param {string} folder where the map will be
 */
function mapText({ template, map }, folder) {
  return JSON.stringify(
    mapOntoFile(map?.mappings ?? '', template.origin, urlFrom(folder, template.file.name))
  )
}

/** @param {Built} built */
function print(built) {
  let text = process.stdout.isTTY ? printable(built.code) : built.code
  if (built.map) {
    const encoded = Buffer.from(mapText(built, '.')).toString('base64')
    text += `//# sourceMappingURL=data:application/json;charset=utf-8;base64,${encoded}\n`
  }
  process.stdout.write(text)
}

/**
 * @param {Built} built
 * @param {string} target
 */
function save(built, target) {
  if (!built.map) return writeTogether([[target, built.code]])
  const link = `//# sourceMappingURL=${encodeURIComponent(path.basename(target))}.map\n`
  return writeTogether([
    [target, built.code + link],
    [`${target}.map`, mapText(built, path.dirname(target))]
  ])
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
    const target = path.join(flags['out-dir'], `${path.relative(root, input.name)}.js`)
    if (built) report.attempt(() => save(built, target))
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
  if (built) print(built)
  return Boolean(built)
}

/**
 * @param {string[]} paths
 * @param {Flags} flags
 */
async function compile(paths, flags) {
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
