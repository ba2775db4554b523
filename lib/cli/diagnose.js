'use strict'
// All that `vtcn check` has to say about one template.

const { TABLE } = require('../core/corrections')
const { Flag } = require('../core/protocol')
const { templateChanges } = require('./changes')
const { run } = require('./run')

/**
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('./template').Template} Template
 * @typedef {import('./arguments').CompilerOptions} CompilerOptions
 * @typedef {import('../core/diagnostics').Ranged} Ranged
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
  if (overlooked.length === 0 || run(template.source, options, Flag.MODULE).errors.length) return overlooked
  return overlooked.map(error => ({
    ...error,
    severity: 'warning',
    cause: TABLE.NEW_ERROR.cause,
    message: `${TABLE.NEW_ERROR.msg} ${error.message}`,
    contrast: { vue: 'a template that builds', corrected: 'an error' }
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
 * One attribute can land in several pieces of code, and in those of both the client and the server.
 * @param {Finding[]} findings
 */
function distinctInOrder(findings) {
  const distinct = new Map(findings.map(finding => [`${finding.start} ${finding.message}`, finding]))
  return [...distinct.values()].sort((a, b) => Number(a.start) - Number(b.start))
}

/**
 * @param {Template} template
 * @param {CompilerOptions} options
 */
function diagnose(template, options) {
  // For a module every piece of code is parsed where it lands, which finds the most.
  const thorough = run(template.source, { ...options, corrections: true }, Flag.MODULE)
  const errors = placed(template, 'error', thorough.errors)
  if (options.corrections) return [...errors, ...placed(template, 'tip', thorough.tips)]
  return withoutCorrections(template, options, errors)
}

module.exports = { diagnose, distinctInOrder, placed }
