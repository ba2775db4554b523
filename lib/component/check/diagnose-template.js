'use strict'
// All that a check has to say about one template.

const { TABLE } = require('../../core/corrections')
const { templateChanges } = require('./changes')
const { run } = require('./run')

/**
 * @typedef {import('./finding').Finding} Finding
 * @typedef {import('./template-source').Template} Template
 * @typedef {import('./run').CompilerOptions} CompilerOptions
 * @typedef {import('../../core/diagnostics').Ranged} Ranged
 */

/**
 * @param {Template} template
 * @param {Finding['severity']} severity
 * @param {Ranged[]} diagnostics
 */
const placed = (template, severity, diagnostics) => diagnostics.map(one => template.finding(severity, one))

/**
 * Those of `findings` that start where none of `others` does.
 * @param {Finding[]} findings
 * @param {Finding[]} others
 */
function elsewhere(findings, others) {
  const taken = new Set(others.map(({ start }) => start))
  return findings.filter(({ start }) => !taken.has(start))
}

/**
 * An error that Vue's own check overlooks still breaks the build, unless only the corrected reading has it.
 * @param {Template} template
 * @param {CompilerOptions} options without corrections
 * @param {Finding[]} overlooked
 * @returns {Finding[]}
 */
function rateOverlooked(template, options, overlooked) {
  if (overlooked.length === 0 || run(template.source, { ...options, forModule: true }).errors.length)
    return overlooked
  return overlooked.map(error => ({
    ...error,
    severity: 'warning',
    cause: TABLE.NEW_ERROR.cause,
    message: `${TABLE.NEW_ERROR.msg} ${error.message}`,
    findContrast: () => ({ vue: 'a template that builds', corrected: 'an error' })
  }))
}

/**
 * @param {Template} template
 * @param {CompilerOptions} options without corrections
 * @param {Finding[]} realErrors
 */
function withoutCorrections(template, options, realErrors) {
  const plain = run(template.source, options)
  const errors = placed(template, 'error', plain.errors)
  if (realErrors.length === 0) {
    for (const error of errors) error.message += '\nWith corrections this is no error.'
  }
  return [
    ...errors,
    ...rateOverlooked(template, options, elsewhere(realErrors, errors)),
    ...templateChanges(template, options, plain),
    ...placed(template, 'tip', plain.tips)
  ]
}

/**
 * @param {Template} template in HTML
 * @param {CompilerOptions} given
 */
function diagnoseTemplate(template, given) {
  const options = { ...given, isTS: template.isTS }
  const thorough = run(template.source, { ...options, corrections: true, forModule: true })
  const errors = placed(template, 'error', thorough.errors)
  if (given.corrections) return [...errors, ...placed(template, 'tip', thorough.tips)]
  return withoutCorrections(template, options, errors)
}

module.exports = { diagnoseTemplate }
