'use strict'
// A file's template as HTML, for the commands that generate code.

const { splitComponent, templateOf } = require('./template')
const { turnIntoHtml } = require('./to-html')

/**
 * Returns undefined, and reports why, if there is nothing to compile.
 * @param {import('../source/source-file').SourceFile} file
 * @param {import('./arguments').CompilerOptions & { mayLackTemplate?: boolean }} options
 * @param {import('./report').Report} report
 */
function loadHtml(file, { mayLackTemplate, ...options }, report) {
  const descriptor = splitComponent(file, options)
  const errorsBefore = report.counts.error
  const template = templateOf(file, descriptor, report)
  if (descriptor && !descriptor.template && !mayLackTemplate)
    report.add({ file, severity: 'tip', message: 'It has no template.' })
  if (report.counts.error > errorsBefore) return undefined
  if (!template || template.lang === 'html') return template
  const problem = turnIntoHtml(template)
  if (!problem) return template
  report.add(problem)
  return undefined
}

module.exports = { loadHtml }
