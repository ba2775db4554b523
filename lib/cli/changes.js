'use strict'
// Where `corrections` changes an output, and why. The outputs decide; the core's notes only explain.

const { Flag } = require('../core/protocol')
const { parseComponent } = require('../parse-component')
const { run } = require('./run')
const { blocksOf } = require('./template')

const LINE_ENDS =
  'line-ends: Vue keeps the carriage returns of this template, which HTML turns into line feeds.'
const UNEXPLAINED = 'other: With corrections, this template compiles differently.'

/**
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('./run').Run} Run
 * @typedef {import('../diagnostics').Ranged} Ranged
 * @typedef {import('./arguments').CompilerOptions} CompilerOptions
 * @typedef {import('../core/objects').Dictionary} Dictionary
 */

/**
 * @param {Run} one
 * @param {Run} other
 */
const agree = ({ functions: one }, { functions: other }) =>
  one.length === other.length && one.every((code, index) => code === other[index])

/** @param {Ranged} note */
const keyOf = ({ start, msg }) => `${start} ${msg}`

/**
 * The notes of one compiler, the client's or the server's.
 * @param {string} source
 * @param {CompilerOptions} options
 * @param {number} flags
 * @param {Run} plain the run without corrections
 * @returns {{ notes: Ranged[], idle: Ranged[] }} `idle` are those that made no difference
 */
function compare(source, options, flags, plain = run(source, options, flags)) {
  const corrected = run(source, { ...options, corrections: true }, flags)
  if (agree(plain, corrected)) return { notes: [], idle: corrected.notes }
  const withLineFeeds = source.includes('\r') ? run(source.replace(/\r\n?/g, '\n'), options, flags) : plain
  const notes = agree(withLineFeeds, corrected) ? [] : corrected.notes
  if (!agree(plain, withLineFeeds)) {
    notes.push({ msg: LINE_ENDS, start: source.indexOf('\r', source.search(/\S/)) })
  }
  return { notes: notes.length ? notes : [{ msg: UNEXPLAINED }], idle: [] }
}

/**
 * @param {string} source
 * @param {CompilerOptions} options
 * @param {Run} plain
 */
function notesFor(source, options, plain) {
  const client = compare(source, options, 0, plain)
  const server = compare(source, options, Flag.SSR)
  const idle = new Set(client.idle.map(keyOf))
  const telling = server.notes.filter(note => !idle.has(keyOf(note)))
  return [...client.notes, ...(telling.length ? telling : server.notes)]
}

/**
 * @param {import('./template').Template} template
 * @param {CompilerOptions} options without corrections
 * @param {Run} plain the client's run with those options
 * @returns {Finding[]}
 */
function templateChanges(template, options, plain) {
  return notesFor(template.source, options, plain).map(note => {
    const colon = note.msg.indexOf(':')
    return {
      ...template.finding('warning', { ...note, msg: note.msg.slice(colon + 1) }),
      cause: note.msg.slice(0, colon)
    }
  })
}

/** @param {Dictionary} block */
const extentOf = ({ type, start, end }) => `${type} ${start} ${end}`

/**
 * @param {import('./source-file').SourceFile} file
 * @param {Dictionary} corrected the descriptor with corrections
 * @returns {Finding[]}
 */
function blockChange(file, corrected) {
  const [theirs, right] = [parseComponent(file.text, { deindent: false }), corrected].map(blocksOf)
  const extents = new Set(theirs.map(extentOf))
  const misread = right.find(block => !extents.has(extentOf(block)))
  if (!misread && theirs.length === right.length) return []
  const end = misread?.start ?? 0
  const message = 'Vue misses this block, or does not see where it ends.'
  return [
    {
      file,
      severity: 'warning',
      cause: 'blocks',
      message,
      start: Math.max(0, file.text.lastIndexOf('<', end - 1)),
      end
    }
  ]
}

module.exports = { blockChange, templateChanges }
