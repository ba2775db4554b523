'use strict'
// A file's template as HTML, for the commands that generate code.

const { preprocess } = require('../template/preprocess')
const { splitComponent, templateOf } = require('./template')

/**
 * Returns what went wrong, if anything.
 * @param {import('./template').Template} template
 */
function turnIntoHtml(template) {
  template.isGenerated = true
  try {
    const html = preprocess(template.source, template.lang, { filename: template.file.name })
    if (html === undefined) return 'No preprocessor is known for that language.'
    template.source = html
    return undefined
  } catch (error) {
    return /** @type {Error} */ (error).message.replace(/\nRequire stack:.*/s, '')
  }
}

/**
 * Returns undefined, and reports why, if there is nothing to compile.
 * @param {import('./source-file').SourceFile} file
 * @param {{ corrections?: boolean, mayLackTemplate?: boolean }} options
 * @param {import('./report').Report} report
 */
function loadHtml(file, { corrections = false, mayLackTemplate }, report) {
  const descriptor = splitComponent(file, corrections)
  const errorsBefore = report.counts.error
  const template = templateOf(file, descriptor, report)
  if (descriptor && !descriptor.template && !mayLackTemplate)
    report.add({ file, severity: 'tip', message: 'It has no template.' })
  if (report.counts.error > errorsBefore) return undefined
  if (!template || template.lang === 'html') return template
  const problem = turnIntoHtml(template)
  if (!problem) return template
  report.add(template.finding('error', { msg: `Cannot turn ${template.lang} into HTML: ${problem}` }))
  return undefined
}

module.exports = { loadHtml }
