'use strict'
// All that a check has to say about the scripts of a component.

const { TABLE, noteOn } = require('../../core/corrections')
const { Flag } = require('../../core/protocol')
const { blockFault } = require('../script/blocks')
const { descriptorOf } = require('../script/descriptor')
const { runOnScripts } = require('../script/run')
const { findingAt } = require('./finding')

/**
 * @typedef {import('./finding').Finding} Finding
 * @typedef {import('../script/job').ScriptJob} ScriptJob
 * @typedef {import('../../source/source-file').SourceFile} SourceFile
 */

/**
 * @param {ScriptJob[]} readings Vue's, then the corrected one
 * @returns {(note: import('../../core/corrections').Note) => string[]} what each makes of a noted place
 */
function describerOf(readings) {
  const lists = readings.map(({ typedProps = [] }) => typedProps)
  const codes = lists.map(props => new Map(props.map(({ name, code }) => [name, code])))
  const names = new Map(lists.flat().flatMap(({ name, starts }) => starts.map(start => [start, name])))
  return ({ cause, msg, start = 0 }) => {
    if (cause === TABLE.CSS_VARIABLES.cause) return ['no variables', 'useCssVars(…)']
    if (msg === TABLE.LOST_PROPS.msg) return codes.map(props => `props: ${[...props.keys()].join(', ')}`)
    return codes.map(props => props.get(String(names.get(start))) || 'no such prop')
  }
}

/**
 * @param {SourceFile} file
 * @param {ScriptJob} plain what Vue makes of the scripts
 * @param {() => ScriptJob} correct
 * @returns {Finding[]}
 */
function warningsOn(file, plain, correct) {
  if (plain.corrections.length === 0) return []
  const right = correct()
  const describe = describerOf([plain, right])
  return plain.corrections.map(noteOn).map(note => {
    const { cause, msg, start = 0, end = start } = note
    const [vue, corrected] = describe(note)
    const contrast = { vue, corrected: right.fault ? `an error: ${right.fault.msg}` : corrected }
    return { ...findingAt(file, 'warning', { msg, start, end }), cause, findContrast: () => contrast }
  })
}

/**
 * @param {SourceFile} file
 * @param {import('../blocks/split').Blocks} blocks with a script that the core can read
 * @param {import('./run').CompilerOptions} options
 * @returns {Finding[]}
 */
function diagnoseScripts(file, blocks, { corrections, delimiters }) {
  const descriptor = descriptorOf(file, blocks)
  const mismatch = blockFault(descriptor)
  if (mismatch) return [findingAt(file, 'error', mismatch)]
  /** @param {boolean} corrects */
  const compile = corrects =>
    runOnScripts(descriptor, { corrections: corrects, delimiters }, Flag.NOTE_CORRECTIONS).job
  const job = compile(Boolean(corrections))
  if (!job.fault) return corrections ? [] : warningsOn(file, job, () => compile(true))
  const { plain, setup } = blocks
  if (setup || !plain || !plain.content.includes('@flow')) return [findingAt(file, 'error', job.fault)]
  return [findingAt(file, 'tip', { ...job.fault, msg: 'Skipped this script, since it is written in Flow.' })]
}

module.exports = { diagnoseScripts }
