'use strict'
// All that a check has to say about a style in plain CSS.

const { TABLE, noteOn } = require('../../core/corrections')
const { Flag } = require('../../core/protocol')
const { readingFlags } = require('../../core/reading')
const { Origin } = require('../../source/origin')
const { runStyleJob } = require('../../style/job')
const { findingAt } = require('./finding')

/** What stands before and after a selector, for it to be compiled alone. */
const ALONE = ['', '{}']
const FRAMES = new Map([
  [TABLE.NESTED_IN_DEEP.msg, ['>>>*{', '{}}']],
  [TABLE.NESTED_DEEP.msg, ['a{', '{}}']]
])

/**
 * @param {string} source
 * @param {boolean} scoped
 * @param {number} flags
 */
const compile = (source, scoped, flags) => runStyleJob(source, { id: 'data-v', scoped, trim: false, flags })

/**
 * @param {string} selector
 * @param {string[]} frame
 */
function contrastOf(selector, [before, after]) {
  const [vue, corrected] = [false, true].map(readingFlags).map(flags => {
    const { code: opened = '' } = compile(before && `${before}}`, true, flags)
    const { code = '', fault } = compile(before + selector + after, true, flags)
    if (fault) return `an error: ${fault.msg}`
    return code.slice(Math.max(0, opened.length - 1), -after.length).trim()
  })
  return { vue, corrected }
}

/**
 * @param {import('../../source/source-file').SourceFile} file
 * @param {import('../../../types/component').Block} block
 * @param {import('./run').CompilerOptions} options
 * @returns {import('./finding').Finding[]}
 */
function diagnoseStyle(file, { start, end, attrs }, { corrections }) {
  const origin = new Origin(file, { content: file.text.slice(start, end), start, end })
  const job = compile(
    origin.text,
    Boolean(attrs.scoped),
    Flag.DEVELOPMENT | readingFlags(corrections) | (corrections ? 0 : Flag.NOTE_CORRECTIONS)
  )
  if (job.fault) return [findingAt(file, 'error', origin.locate(job.fault))]
  const warnings = (job.corrections || []).map(noteOn).map(note => ({
    ...findingAt(file, 'warning', origin.locate(note)),
    cause: note.cause,
    findContrast: () =>
      note.cause === TABLE.VARIABLE_NAME.cause
        ? { vue: 'one variable for two expressions', corrected: 'one for each' }
        : contrastOf(origin.text.slice(note.start, note.end), FRAMES.get(note.msg) || ALONE)
  }))
  return [...warnings, ...job.otherTips.map(tip => findingAt(file, 'tip', origin.locate(tip)))]
}

module.exports = { diagnoseStyle }
