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

const FIXED_CONTRASTS = new Map([
  [TABLE.CSS_VARIABLES.cause, ['no variables', 'useCssVars(…)']],
  [TABLE.MACRO.cause, ['a call of a function that does not exist', 'the options, or useSlots()']],
  [TABLE.COPIED_LET.cause, ['its value at the end of setup()', 'a getter and a setter']]
])

/**
 * @param {ScriptJob[]} readings Vue's, then the corrected one
 * @returns {(note: import('../../core/corrections').Note) => string[]} what each makes of a noted place
 */
function describerOf(readings) {
  const lists = readings.map(({ typedProps = [] }) => typedProps)
  const codes = lists.map(props => new Map(props.map(({ name, code }) => [name, code])))
  const names = new Map(lists.flat().flatMap(({ name, starts }) => starts.map(start => [start, name])))
  return ({ cause, msg, start = 0 }) => {
    if (FIXED_CONTRASTS.has(cause)) return /** @type {string[]} */ (FIXED_CONTRASTS.get(cause))
    if (msg === TABLE.LOST_PROPS.msg || msg === TABLE.UNREAD_PROPS.msg)
      return codes.map(props => `props: ${[...props.keys()].join(', ')}`)
    return codes.map(props => props.get(String(names.get(start))) || 'no such prop')
  }
}

/**
 * @param {SourceFile} file
 * @param {ScriptJob} job
 * @param {(corrections: boolean) => ScriptJob} compile
 * @returns {Finding[]}
 */
function warningsOn(file, job, compile) {
  if (job.corrections.length === 0) return []
  const right = compile(true)
  const describe = describerOf([compile(false), right])
  return job.corrections.map(noteOn).map(note => {
    const { cause, msg, start = 0, end = start } = note
    const [vue, corrected] = describe(note)
    const contrast = { vue, corrected: right.fault ? `an error: ${right.fault.msg}` : corrected }
    return { ...findingAt(file, 'warning', { msg, start, end }), cause, findContrast: () => contrast }
  })
}

/**
 * @param {SourceFile} file
 * @param {import('../blocks/split').Blocks} blocks
 * @param {import('../script/job').Fault} fault
 */
function findingOn(file, { plain, setup }, fault) {
  if (setup || !plain || !plain.content.includes('@flow')) return findingAt(file, 'error', fault)
  return findingAt(file, 'tip', { ...fault, msg: 'Skipped this script, since it is written in Flow.' })
}

/**
 * @param {SourceFile} file
 * @param {import('../blocks/split').Blocks} blocks with a script that the core can read
 * @param {import('./run').CompilerOptions} options
 * @returns {{ findings: Finding[], bindings?: object }} the bindings are those of <script setup>
 */
function diagnoseScripts(file, blocks, { corrections, delimiters }) {
  const descriptor = descriptorOf(file, blocks, corrections)
  const mismatch = blockFault(descriptor)
  if (mismatch) return { findings: [findingAt(file, 'error', mismatch)] }
  /** @param {boolean | undefined} reading */
  const compile = reading =>
    runOnScripts(descriptor, { corrections: reading, delimiters, listsProps: true }, Flag.NOTE_CORRECTIONS)
      .job
  const job = compile(corrections)
  if (job.fault) return { findings: [findingOn(file, blocks, job.fault)] }
  const tips = job.otherTips.map(tip => findingAt(file, 'tip', tip))
  return {
    findings: corrections ? tips : [...warningsOn(file, job, compile), ...tips],
    bindings: blocks.setup && job.bindings
  }
}

module.exports = { diagnoseScripts }
