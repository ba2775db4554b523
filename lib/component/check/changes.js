'use strict'
// Where `corrections` changes a template's output, and why. The core notes where it may, and the outputs decide.

const { TABLE } = require('../../core/corrections')
const { Contrasts } = require('./contrast')
const { codeExcerpts } = require('./contrast/excerpts')
const { agree, run, withLineFeeds } = require('./run')

const UNEXPLAINED = { cause: 'other', msg: 'With corrections, this template compiles differently.' }

/**
 * @typedef {import('./finding').Finding} Finding
 * @typedef {import('./run').Run} Run
 * @typedef {import('../../core/corrections').Note} Note
 * @typedef {import('./run').CompilerOptions} CompilerOptions
 * @typedef {Note & { findContrast: Finding['findContrast'] }} Change
 */

/** @param {Note} note */
const keyOf = ({ start, msg }) => `${start} ${msg}`

/**
 * @template {Note} T
 * @param {T[]} notes
 * @returns {T[]} the first of each place and message
 */
function distinct(notes) {
  const seen = new Set()
  return notes.filter(note => !seen.has(keyOf(note)) && seen.add(keyOf(note)))
}

/**
 * @param {string} source
 * @param {Run} corrected
 */
const mayDiffer = (source, corrected) => corrected.notes.length > 0 || source.includes('\r')

/**
 * The changes for one compiler, the client's or the server's.
 * @param {string} source
 * @param {CompilerOptions} options
 * @param {Run} [known] the run without corrections
 * @returns {{ changes: Change[], idle: Note[] }} `idle` are the notes that made no difference
 */
function compare(source, options, known) {
  const corrected = run(source, { ...options, corrections: true })
  if (!mayDiffer(source, corrected)) return { changes: [], idle: [] }
  const plain = known || run(source, options)
  if (agree(plain, corrected)) return { changes: [], idle: corrected.notes }
  const withoutReturns = source.includes('\r') ? run(withLineFeeds(source), options) : plain
  const notes = agree(withoutReturns, corrected) ? [] : distinct(corrected.notes)
  const contrasts = new Contrasts(source, options, notes)
  const ofWhole = () => codeExcerpts(withoutReturns, corrected)
  /** @type {Change[]} */
  const changes = notes.map(note => ({
    ...note,
    findContrast: () => contrasts.of(note) || (notes.length === 1 ? ofWhole() : undefined)
  }))
  if (!agree(plain, withoutReturns)) {
    const start = source.indexOf('\r', source.search(/\S/))
    const { cause, msg } = TABLE.LINE_ENDS
    changes.push({ cause, msg, start, findContrast: () => codeExcerpts(plain, withoutReturns) })
  }
  return { changes: changes.length ? changes : [{ ...UNEXPLAINED, findContrast: ofWhole }], idle: [] }
}

/**
 * @param {string} source
 * @param {CompilerOptions} options
 * @param {Run} plain
 * @param {Run} thorough
 */
function changesIn(source, options, plain, thorough) {
  const client = mayDiffer(source, thorough) ? compare(source, options, plain) : { changes: [], idle: [] }
  const server = compare(source, { ...options, forServer: true })
  const idle = new Set(client.idle.map(keyOf))
  const telling = server.changes.filter(change => !idle.has(keyOf(change)))
  return distinct([...client.changes, ...(telling.length ? telling : server.changes)])
}

/**
 * @param {import('./template-source').Template} template
 * @param {CompilerOptions} options without corrections
 * @param {Run} plain the client's run with those options
 * @param {Run} thorough the corrected one for a module
 * @returns {Finding[]}
 */
function templateChanges(template, options, plain, thorough) {
  return changesIn(template.source, options, plain, thorough).map(change => ({
    ...template.finding('warning', change),
    cause: change.cause,
    findContrast: change.findContrast
  }))
}

module.exports = { templateChanges }
