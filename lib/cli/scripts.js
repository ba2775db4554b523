'use strict'
// All that `vtcn check` has to say about the scripts of a component.

const { blockFault } = require('../component/script/blocks')
const { isReadable } = require('../component/script/dialect')
const { runOnScripts } = require('../component/script/run')
const { TABLE, noteOn } = require('../core/corrections')
const { Flag } = require('../core/protocol')
const { cssVariablesOf } = require('../style/variables')

/**
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('../core/objects').Dictionary} Dictionary
 * @typedef {import('../source/source-file').SourceFile} SourceFile
 */

/**
 * The compiler writes each typed prop on a line of its own.
 * @param {string} code
 * @returns {Map<string, string>} by name
 */
function propsIn(code) {
  const lines = code.matchAll(/^ {4}("?)(.+?)\1: \{ type: .*?(?=,?$)/gm)
  return new Map(Array.from(lines, ([line, , name]) => [name, line.trim()]))
}

/**
 * @param {import('../core/corrections').Note} note
 * @param {string} marked its text, which starts with the name of a prop unless it is the whole type
 * @param {Array<Map<string, string>>} readings Vue's, then the corrected one
 */
function contrastOf(note, marked, readings) {
  if (note.cause === TABLE.CSS_VARIABLES.cause) return { vue: 'no variables', corrected: 'useCssVars(…)' }
  const name = marked.replace(/^(?:readonly\s+)?['"]?([^'"?:(]*)[^]*/, '$1').trim()
  const [vue, corrected] = readings.map(props =>
    note.msg === TABLE.LOST_PROPS.msg
      ? `props: ${[...props.keys()].join(', ')}`
      : props.get(name) ?? 'no such prop'
  )
  return { vue, corrected }
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} descriptor
 * @param {import('../core/diagnostics').NotedPlace[]} places
 * @param {string} code what Vue makes of the scripts
 * @returns {Finding[]}
 */
function warningsOn(file, descriptor, places, code) {
  if (places.length === 0) return []
  const { job: corrected } = runOnScripts(descriptor, { corrections: true }, 0)
  const readings = [code, corrected.code ?? ''].map(propsIn)
  return places.map(noteOn).map(({ start = 0, end = start, ...note }) => {
    const contrast = contrastOf(note, file.text.slice(start, end), readings)
    if (corrected.fault) contrast.corrected = `an error: ${corrected.fault.msg}`
    return { file, severity: 'warning', cause: note.cause, message: note.msg, start, end, contrast }
  })
}

/**
 * @param {SourceFile} file
 * @param {import('../component/script/job').Fault} fault
 * @param {Dictionary | null} plain the script, if it is the only one
 * @returns {Finding}
 */
function findingOf(file, { msg, start, end }, plain) {
  if (!plain || !/@flow\b/.test(plain.content)) return { file, severity: 'error', message: msg, start, end }
  return { file, severity: 'tip', message: 'Skipped this script, since it is written in Flow.', start, end }
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} parsed
 * @param {{ corrections?: boolean }} options
 * @returns {Finding[]}
 */
function diagnoseScripts(file, parsed, { corrections }) {
  const { script, scriptSetup } = parsed
  const block = scriptSetup ?? script
  if (!block) return []
  const descriptor = { ...parsed, filename: file.name, cssVars: cssVariablesOf(parsed.styles) }
  const mismatch = blockFault(descriptor)
  if (mismatch) return [findingOf(file, mismatch, null)]
  if (!isReadable(block.lang)) return []
  const { job } = runOnScripts(descriptor, { corrections }, corrections ? 0 : Flag.NOTE_CORRECTIONS)
  if (job.fault) return [findingOf(file, job.fault, scriptSetup ? null : script)]
  return warningsOn(file, descriptor, job.corrections, job.code ?? '')
}

module.exports = { diagnoseScripts }
