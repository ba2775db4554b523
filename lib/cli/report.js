'use strict'
// Gathers what a command finds, and prints it for people or as JSON.

const { Exit, FileError } = require('./failure')
const { frame } = require('./frame')
const { paintFor, printable } = require('./terminal')

const COLOURS = /** @type {const} */ ({ error: 'red', warning: 'yellow', tip: 'cyan' })

/**
 * @typedef {object} Finding
 * @property {import('./source-file').SourceFile | string} file only a name if it could not be read
 * @property {'error' | 'warning' | 'tip'} severity
 * @property {string} message
 * @property {string} [cause] of a warning about corrections
 * @property {number} [start] an offset into the file
 * @property {number} [end]
 */

/** @param {Finding} finding */
function toRecord({ file, severity, cause, message, start, end = start }) {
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
    message
  }
}

/**
 * @param {Finding} finding
 * @param {import('./terminal').Paint} paint
 */
function toText(finding, paint) {
  const { file, line, column, severity, cause, message } = toRecord(finding)
  const place = printable(line ? `${file}:${line}:${column}` : file).replaceAll('\n', ' ')
  const text = printable(message).replace(/\n+/g, '\n  ')
  const heading = `${paint('bold', place)}: ${paint(COLOURS[severity], severity)}: ${text}`
  const lines = [cause ? `${heading} ${paint('dim', `[${cause}]`)}` : heading]
  if (typeof finding.file !== 'string' && finding.start !== undefined) {
    lines.push(
      frame(finding.file, finding.start, finding.end ?? finding.start, mark => paint(COLOURS[severity], mark))
    )
  }
  return `${lines.join('\n')}\n\n`
}

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`

class Report {
  /** @type {Finding[]} */
  findings = []
  counts = { error: 0, warning: 0, tip: 0 }
  hasFailure = false

  /** @param {Finding} finding */
  add(finding) {
    this.findings.push(finding)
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

  /** @param {NodeJS.WriteStream} stream */
  print(stream) {
    const paint = paintFor(stream)
    for (const finding of this.findings) stream.write(toText(finding, paint))
  }

  /** @param {number} files how many were checked */
  summary(files) {
    const counts = Object.entries(this.counts).map(([severity, count]) => counted(count, severity))
    return `Checked ${counted(files, 'file')}: ${counts.join(', ')}.`
  }

  /** @param {number} files how many were checked */
  json(files) {
    const { error: errors, warning: warnings, tip: tips } = this.counts
    return JSON.stringify(
      { files, errors, warnings, tips, diagnostics: this.findings.map(toRecord) },
      null,
      2
    )
  }
}

module.exports = { Report }
