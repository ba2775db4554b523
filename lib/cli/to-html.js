'use strict'
// Runs a template's preprocessor, as a build would.

const { LineEnd, Lines } = require('../source/lines')
const { preprocess } = require('../template/module/preprocess')
const { GeneratedOrigin } = require('./generated-origin')
const { pugMarks } = require('./pug-marks')

/** @typedef {import('./template').Template} Template */

/**
 * Pug's own message counts lines from the start of the block.
 * @param {Template} template
 * @param {any} error
 * @returns {import('../core/diagnostics').Ranged}
 */
function problemOf({ file, source }, { message, msg, filename, line, column }) {
  if (!msg || !line || filename !== file.name) return { msg: message.replace(/\nRequire stack:.*/s, '') }
  return { msg, start: new Lines(source, LineEnd.ANY).offsetOf(line - 1, Math.max(0, (column ?? 1) - 1)) }
}

/**
 * @param {Template} template whose source becomes HTML
 * @returns {import('./report').Finding | undefined} what went wrong, if anything
 */
function turnIntoHtml(template) {
  const { origin, lang, file } = template
  const isPug = lang === 'pug' || lang === 'jade'
  // Without the doctype, Pug gives a bare attribute its own name as its value.
  const render = (more = {}) =>
    preprocess(origin.text, lang, { filename: file.name, ...(isPug && { doctype: 'html' }), ...more })
  const failure = (/** @type {import('../core/diagnostics').Ranged} */ problem) =>
    template.finding('error', { ...problem, msg: `Cannot turn ${lang} into HTML: ${problem.msg}` })
  try {
    const html = render()
    if (html === undefined) return failure({ msg: 'No preprocessor is known for that language.' })
    template.origin = new GeneratedOrigin(origin, html, () =>
      isPug ? pugMarks(file.name, html, render) : []
    )
    return undefined
  } catch (error) {
    return failure(problemOf(template, error instanceof Object ? error : { message: String(error) }))
  }
}

module.exports = { turnIntoHtml }
