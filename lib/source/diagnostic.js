'use strict'
// An error or a tip at its place in a file, and the one way to print it.

const path = require('path')
const { frame } = require('./frame')
const { printable } = require('./printable')

/** @typedef {import('../../types/component').Diagnostic} Diagnostic */

/**
 * @param {import('./source-file').SourceFile} file
 * @param {import('./origin').Range} range
 * @param {string} msg
 * @returns {Diagnostic}
 */
function diagnosticAt(file, { start, end }, msg) {
  const place = { filename: file.name, start, end, ...file.position(start) }
  return { msg: msg.trimEnd(), ...place, frame: frame(file, { start, end }) }
}

/**
 * @param {Diagnostic} diagnostic
 * @param {string} [root] the folder that the file's name is made relative to
 */
function formatDiagnostic({ msg, filename, line, column, frame }, root) {
  const name = root === undefined ? filename : path.relative(root, filename)
  return `${printable(`${name}:${line}:${column}: ${msg}`)}\n\n${frame}\n`
}

module.exports = { diagnosticAt, formatDiagnostic }
