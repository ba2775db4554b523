'use strict'
// All that `vtcn check` has to say about the styles of a component.

const { TABLE, noteOn } = require('../core/corrections')
const { Flag } = require('../core/protocol')
const { Origin } = require('../source/origin')
const { runStyleJob } = require('../style/job')

/**
 * @typedef {import('./report').Finding} Finding
 * @typedef {import('../core/objects').Dictionary} Dictionary
 * @typedef {import('../source/source-file').SourceFile} SourceFile
 */

const DEEP_RULE = '>>>*{'

/**
 * @param {string} source
 * @param {boolean} scoped
 * @param {number} flags
 */
const compile = (source, scoped, flags) => runStyleJob(source, { id: 'data-v', scoped, trim: false, flags })

/**
 * @param {string} selector
 * @param {boolean} isInDeep
 */
function contrastOf(selector, isInDeep) {
  const source = isInDeep ? `${DEEP_RULE}${selector}{}}` : `${selector}{}`
  const [vue, corrected] = [0, Flag.CORRECTIONS].map(flags => {
    const { code = '' } = compile(source, true, flags)
    return code.slice(isInDeep ? code.indexOf('{') + 1 : 0, code.lastIndexOf('{')).trim()
  })
  return { vue, corrected }
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} block
 * @param {boolean} corrects
 * @returns {Finding[]}
 */
function diagnoseStyle(file, { start, end, scoped }, corrects) {
  const origin = new Origin(file, { content: file.text.slice(start, end), start, end })
  const job = compile(origin.text, Boolean(scoped), corrects ? Flag.CORRECTIONS : Flag.NOTE_CORRECTIONS)
  if (job.fault) return [{ file, severity: 'error', message: job.fault.msg, ...origin.place(job.fault) }]
  return (job.corrections ?? []).map(noteOn).map(note => ({
    file,
    severity: 'warning',
    cause: note.cause,
    message: note.msg,
    ...origin.place(note),
    contrast: contrastOf(origin.text.slice(note.start, note.end), note.cause === TABLE.NESTED_IN_DEEP.cause)
  }))
}

/**
 * Any `lang`, even "postcss", may stand for a syntax that only the project's build can read.
 * @param {Dictionary} block
 */
const isPlainCss = ({ lang, src }) => !src && (!lang || lang.toLowerCase() === 'css')

/**
 * @param {SourceFile} file
 * @param {Dictionary} descriptor
 * @param {{ corrections?: boolean }} options
 * @returns {Finding[]}
 */
function diagnoseStyles(file, { styles }, { corrections }) {
  return styles
    .filter(isPlainCss)
    .flatMap((/** @type {Dictionary} */ block) => diagnoseStyle(file, block, Boolean(corrections)))
}

module.exports = { diagnoseStyles }
