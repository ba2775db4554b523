'use strict'
// Gathers what a command finds, and prints it for people or as JSON.

const { adviceOn } = require('../core/corrections')
const { frame } = require('../source/frame')
const { printable } = require('../source/printable')
const { Exit, FileError } = require('./failure')
const { paintFor } = require('./terminal')

const COLOURS = /** @type {const} */ ({ error: 'red', warning: 'yellow', tip: 'cyan' })

/**
 * @typedef {import('../component/check/finding').Finding} Found
 * @typedef {Omit<Found, 'file'> & { file: Found['file'] | string }} Finding with only the name of a file that is not read
 * @typedef {Finding & { contrast?: import('../component/check/contrast/excerpts').Contrast }} Entry
 */

/** @param {Entry} finding */
function toRecord({ file, severity, cause, message, start, end = start, contrast }) {
  const isPlaced = typeof file !== 'string' && start !== undefined
  const [from, to] = isPlaced ? [file.position(start), file.position(Number(end))] : []
  return {
    file: typeof file === 'string' ? file : file.name,
    line: from?.line ?? null,
    column: from?.column ?? null,
    endLine: to?.line ?? null,
    endColumn: to?.column ?? null,
    severity,
    cause: cause ?? null,
    message,
    vue: contrast?.vue ?? null,
    corrected: contrast?.corrected ?? null,
    advice: adviceOn(cause) ?? null
  }
}

/**
 * A line break or a special space may be all that tells two excerpts apart.
 * @param {string} code
 */
function visible(code) {
  const escaped = (/** @type {string} */ space) => `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`
  return printable(
    code
      .replaceAll('\r', '␍')
      .replaceAll('\n', '⏎')
      .replace(/[^\S ]/g, escaped)
  )
}

/**
 * @param {Entry} finding
 * @param {import('./terminal').Paint} paint
 */
function toText(finding, paint) {
  const { file, line, column, severity, cause, message, advice } = toRecord(finding)
  const place = printable(line ? `${file}:${line}:${column}` : file).replaceAll('\n', ' ')
  const text = printable(message).replace(/\n+/g, '\n  ')
  const heading = `${paint('bold', place)}: ${paint(COLOURS[severity], severity)}: ${text}`
  const lines = [cause ? `${heading} ${paint('dim', `[${cause}]`)}` : heading]
  if (typeof finding.file !== 'string' && finding.start !== undefined) {
    const range = { start: finding.start, end: finding.end ?? finding.start }
    lines.push(frame(finding.file, range, mark => paint(COLOURS[severity], mark)))
  }
  if (finding.contrast) {
    lines.push(`  ${paint('dim', 'Vue:      ')} ${visible(finding.contrast.vue)}`)
    lines.push(`  ${paint('dim', 'Corrected:')} ${visible(finding.contrast.corrected)}`)
  }
  if (advice) lines.push(`  ${advice}`)
  return `${lines.join('\n')}\n\n`
}

class Report {
  /** @type {Entry[]} */
  findings = []
  counts = { error: 0, warning: 0, tip: 0 }
  hasFailure = false

  /** @param {Finding} finding */
  add({ findContrast, ...finding }) {
    this.findings.push({ ...finding, contrast: findContrast?.() })
    this.counts[finding.severity]++
  }

  /**
   * Runs `job`. If it fails over a file, that is reported and the command goes on.
   * @template T
   * @param {() => T} job
   */
  attempt(job) {
    try {
      return job()
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      this.add({ file: error.file, severity: 'error', message: error.message })
      this.hasFailure = true
      return undefined
    }
  }

  get exitStatus() {
    if (this.hasFailure) return Exit.FAILURE
    return this.counts.error ? Exit.TEMPLATE_ERRORS : Exit.OK
  }

  /**
   * @param {NodeJS.WriteStream} stream
   * @param {Entry[]} [findings]
   */
  print(stream, findings = this.findings) {
    const paint = paintFor(stream)
    for (const finding of findings) stream.write(toText(finding, paint))
  }
}

module.exports = { Report, toRecord }
