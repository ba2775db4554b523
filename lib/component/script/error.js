'use strict'
// Why a component's scripts cannot be compiled, at its place in the file.

const { diagnosticAt, formatDiagnostic } = require('../../source/diagnostic')
const { SourceFile } = require('../../source/source-file')

class ScriptError extends SyntaxError {
  /**
   * @param {import('./job').Fault} fault
   * @param {{ source: string, filename: string }} descriptor
   * @param {{ dependencies?: string[], missingDependencies?: string[] }} [files] a change there may mend it
   */
  constructor(fault, { source, filename }, { dependencies = [], missingDependencies = [] } = {}) {
    const diagnostic = diagnosticAt(new SourceFile(filename, source), fault, fault.msg)
    super(formatDiagnostic(diagnostic))
    this.reason = diagnostic.msg
    this.start = fault.start
    this.end = fault.end
    // As Babel and Rollup have it, the column counts from 0.
    this.loc = { file: filename, line: diagnostic.line, column: diagnostic.column - 1 }
    this.dependencies = dependencies
    this.missingDependencies = missingDependencies
  }
}

module.exports = { ScriptError }
