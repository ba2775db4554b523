'use strict'
// findCorrections: where `corrections: true` reads a component or a template differently, and why.

const { TABLE, adviceOn, noteOn } = require('../core/corrections')
const { bareCopy } = require('../core/objects')
const { Flag } = require('../core/protocol')
const { Origin } = require('../source/origin')
const { SourceFile } = require('../source/source-file')
const { runStyleJob } = require('../style/job')
const { runCompiler } = require('../template/compile')
const { requireString } = require('../template/options')
const { parse } = require('./parse')
const { blockFault } = require('./script/blocks')
const { isReadable } = require('./script/dialect')
const { runOnScripts } = require('./script/run')

/**
 * @typedef {import('../core/corrections').Note} Note
 * @typedef {import('../core/objects').Dictionary} Dictionary
 */

/** @param {ReturnType<typeof runCompiler>} job */
const codeOf = job => JSON.stringify([job.code, job.staticRenderFns])

/**
 * The core also notes places that come out the same, so the outputs decide whether its notes count.
 * @param {string} text
 * @param {Dictionary} options
 * @param {number} flags
 * @returns {Note[]}
 */
function inRenderCode(text, options, flags) {
  const compile = (/** @type {string} */ source, /** @type {boolean} */ corrections) =>
    runCompiler(source, { ...options, corrections }, flags | (corrections ? Flag.NOTE_CORRECTIONS : 0))
  const [plain, corrected] = [compile(text, false), compile(text, true)]
  const withLineFeeds = text.includes('\r') ? compile(text.replace(/\r\n?/g, '\n'), false) : plain
  const notes = codeOf(withLineFeeds) === codeOf(corrected) ? [] : (corrected.corrections || []).map(noteOn)
  if (codeOf(plain) !== codeOf(withLineFeeds)) notes.push({ ...TABLE.LINE_ENDS, start: text.indexOf('\r') })
  if (plain.errors.length) return notes
  const { cause, msg } = TABLE.NEW_ERROR
  const errors = /** @type {import('../core/diagnostics').Ranged[]} */ (corrected.errors)
  return notes.concat(errors.map(error => ({ ...error, cause, msg: `${msg} ${error.msg}` })))
}

/**
 * @param {Origin} origin
 * @param {Note[]} notes
 */
const placed = (origin, notes) => notes.map(note => ({ ...note, ...origin.place(note) }))

/**
 * @param {Origin} origin
 * @param {Dictionary} compilerOptions
 */
function inTemplate(origin, compilerOptions) {
  const options = { ...compilerOptions, outputSourceRange: true }
  const flags = Flag.DEVELOPMENT | Flag.RANGES | Flag.NARROW_RANGES
  return [0, Flag.SSR].flatMap(side => placed(origin, inRenderCode(origin.text, options, flags | side)))
}

/** @param {Origin} origin */
function inScopedStyle(origin) {
  const steps = { id: 'data-v', scoped: true, trim: false, flags: Flag.NOTE_CORRECTIONS }
  return placed(origin, (runStyleJob(origin.text, steps).corrections || []).map(noteOn))
}

/** @param {Dictionary} descriptor */
function inScripts(descriptor) {
  if (blockFault(descriptor) || !isReadable((descriptor.scriptSetup || descriptor.script).lang)) return []
  return runOnScripts(descriptor, {}, Flag.NOTE_CORRECTIONS).job.corrections.map(noteOn)
}

/** @param {Dictionary} descriptor */
const extentsOf = ({ template, script, scriptSetup, styles, customBlocks }) =>
  [template, script, scriptSetup, ...styles, ...customBlocks]
    .filter(Boolean)
    .map(({ type, start, end }) => ({ start, key: `${type} ${start} ${end}` }))

/**
 * @param {Dictionary} plain
 * @param {Dictionary} corrected
 * @returns {Note[]}
 */
function inSplit(plain, corrected) {
  const known = new Set(extentsOf(plain).map(({ key }) => key))
  return extentsOf(corrected)
    .filter(({ key }) => !known.has(key))
    .map(({ start }) => ({ ...TABLE.BLOCKS, start, end: start }))
}

/**
 * @param {SourceFile} file
 * @param {Dictionary} compilerOptions
 * @returns {Note[]}
 */
function inComponent(file, compilerOptions) {
  const [plain, corrected] = [false, true].map(corrections =>
    parse({
      source: file.text,
      filename: file.name,
      sourceMap: false,
      compilerParseOptions: { corrections, vueVersion: compilerOptions.vueVersion }
    })
  )
  const { template, script, scriptSetup, styles } = corrected
  const isIn = (/** @type {string} */ language, /** @type {Dictionary} */ { lang = language }) =>
    lang === language
  return [
    ...inSplit(plain, corrected),
    ...(template && isIn('html', template) ? inTemplate(new Origin(file, template), compilerOptions) : []),
    ...(script || scriptSetup ? inScripts(corrected) : []),
    .../** @type {any[]} */ (styles)
      .filter(style => style.scoped && isIn('css', style))
      .flatMap(style => inScopedStyle(new Origin(file, style)))
  ]
}

/**
 * @param {string} source
 * @param {object} [options]
 */
function findCorrections(source, options) {
  requireString(source, 'source')
  const { filename = 'anonymous.vue', isTemplate, compilerOptions: given } = bareCopy(options)
  const file = new SourceFile(filename, source)
  const compilerOptions = bareCopy(given)
  const notes = isTemplate
    ? inTemplate(new Origin(file), compilerOptions)
    : inComponent(file, compilerOptions)
  const distinct = new Map(notes.map(note => [`${note.start} ${note.msg}`, note]))
  return Array.from(distinct.values(), ({ cause, msg, start = 0, end = start }) => ({
    cause,
    msg,
    advice: adviceOn(cause),
    start,
    end
  })).sort((one, other) => one.start - other.start)
}

module.exports = { findCorrections }
