'use strict'
// vtcn explain.

const { run } = require('../component/check/run')
const { printable } = require('../source/printable')
const { explainMemoize } = require('../template/memo-marks')
const { compilerOptionsOf } = require('./arguments')
const { Exit, UsageError } = require('./failure')
const { findInputs } = require('./inputs')
const { loadHtml } = require('./template-input')
const { outline, parsedDetails, serverMark, staticMark } = require('./outline')
const { readFile } = require('./read-file')
const { compileToModule } = require('./render-code')
const { Report } = require('./report')
const { paintFor } = require('./terminal')

/** @typedef {import('./arguments').Flags} Flags */

/**
 * @param {import('../component/check/template-source').Template} template
 * @param {object} compilerOptions
 * @returns {import('./outline').Describe}
 */
function memoMarkOf({ source, isTS, isFunctional }, compilerOptions) {
  const marks = explainMemoize({ source, isTS, isFunctional, compilerOptions })
  // A node's offsets count from the first character that is not a space.
  const skipped = source.length - source.trimStart().length
  const byStart = new Map(marks.map(mark => [mark.start - skipped, mark]))
  return node => {
    const mark = node.type === 1 && byStart.get(node.start)
    return mark ? `${mark.isMemoized ? '' : 'not '}memoized: ${mark.msg}` : ''
  }
}

/**
 * @param {import('../component/check/template-source').Template} template
 * @param {Flags} flags
 * @param {Report} report
 */
function stagesOf(template, flags, report) {
  const paint = paintFor(process.stdout)
  const options = { ...compilerOptionsOf(flags), isTS: template.isTS }
  const parsed = run(template.source, { ...options, optimize: false }).job.tree()
  const optimized = run(template.source, { ...options, forServer: flags.ssr })
  const { code, findings } = compileToModule(template, options, flags)
  for (const finding of findings) report.add(finding)
  const stages = [
    ['1. Parsed tree', outline(parsed, parsedDetails, details => paint('dim', details))],
    [
      flags.ssr
        ? '2. Optimized tree: strings and vnodes'
        : '2. Optimized tree: static nodes and static roots',
      outline(optimized.job.tree(), flags.ssr ? serverMark : staticMark, mark => paint('green', `[${mark}]`))
    ],
    // A template with errors has no module, but the code that `compile` returns may show what went wrong.
    ['3. Generated code', printable(code?.trimEnd() ?? optimized.functions.join('\n'))]
  ]
  if (!flags.ssr)
    stages.push([
      'With memoize',
      outline(parsed, memoMarkOf(template, options), mark => paint('green', `[${mark}]`))
    ])
  return stages.map(([title, body]) => `${paint('bold', title)}\n\n${body}\n`).join('\n')
}

/**
 * @param {string[]} paths
 * @param {Flags} flags
 */
async function explain(paths, flags) {
  const report = new Report()
  const [input, ...others] = await findInputs(paths, flags, report)
  if (others.length) throw new UsageError(`explain takes one template, but there are ${others.length + 1}.`)
  const load = () => loadHtml(readFile(input.name, input.bytes), compilerOptionsOf(flags), report)
  const template = input && report.attempt(load)
  if (template) process.stdout.write(stagesOf(template, flags, report))
  report.print(process.stderr)
  return report.exitStatus || (template ? Exit.OK : Exit.TEMPLATE_ERRORS)
}

module.exports = { explain }
