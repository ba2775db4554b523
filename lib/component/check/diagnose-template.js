'use strict'
// All that a check has to say about one template.

const { TABLE } = require('../../core/corrections')
const { isUnset } = require('../../core/reading')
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
 * @param {CompilerOptions} options of the project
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
 * The errors are those of the project's reading. A warning says more of a mended place than its tip would.
 * @param {Template} template
 * @param {CompilerOptions} options in which `corrections` is false or not set
 * @param {import('./run').Run} thorough
 */
function withHabits(template, options, thorough) {
  const realErrors = placed(template, 'error', thorough.errors)
  const asVue = { ...options, corrections: false }
  const plain = run(template.source, asVue)
  const built = isUnset(options.corrections) && plain.errors.length ? run(template.source, options) : plain
  const errors = placed(template, 'error', built.errors)
  if (realErrors.length === 0) {
    for (const error of errors) error.message += '\nWith corrections this is no error.'
  }
  return [
    ...errors,
    ...rateOverlooked(template, options, elsewhere(realErrors, errors)),
    ...templateChanges(template, asVue, plain, thorough),
    ...placed(template, 'tip', plain.tips)
  ]
}

/**
 * @param {Template} template in HTML
 * @param {CompilerOptions} given
 * @param {import('./run').Run} thorough
 */
function diagnoseTemplate(template, given, thorough) {
  const options = { ...given, isTS: template.isTS }
  if (!given.corrections) return withHabits(template, options, thorough)
  return [...placed(template, 'error', thorough.errors), ...placed(template, 'tip', thorough.tips)]
}

module.exports = { diagnoseTemplate }
