'use strict'
// What a check has to say about one place.

/**
 * @typedef {object} Finding
 * @property {import('../../source/source-file').SourceFile} file
 * @property {'error' | 'warning' | 'tip'} severity
 * @property {string} message
 * @property {string} [cause] of a warning about corrections
 * @property {number} [start] an offset into the file
 * @property {number} [end]
 * @property {() => import('./contrast/excerpts').Contrast | undefined} [findContrast] which compiles again
 */

/**
 * @param {Finding['file']} file
 * @param {Finding['severity']} severity
 * @param {{ msg: string, start: number, end: number }} located
 * @returns {Finding}
 */
const findingAt = (file, severity, { msg, start, end }) => ({ file, severity, message: msg, start, end })

/**
 * One attribute can land in several pieces of code, and in those of both the client and the server.
 * @param {Finding[]} findings
 */
function distinctInOrder(findings) {
  const distinct = new Map(findings.map(finding => [`${finding.start} ${finding.message}`, finding]))
  return [...distinct.values()].sort((a, b) => Number(a.start) - Number(b.start))
}

module.exports = { distinctInOrder, findingAt }
