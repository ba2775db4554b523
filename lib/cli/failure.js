'use strict'
// The ways in which a command can fail, apart from errors in a template.

const { getSystemErrorMap } = require('node:util')

const Exit = { OK: 0, TEMPLATE_ERRORS: 1, FAILURE: 2 }

/** The command line makes no sense, so nothing is done. */
class UsageError extends Error {}

/** One file cannot be read or written. The others are still done. */
class FileError extends Error {
  /**
   * @param {string} file
   * @param {string} message
   */
  constructor(file, message) {
    super(message)
    this.file = file
  }
}

/**
 * Runs `job`, and turns an error of the file system into a FileError.
 * @template T
 * @param {'read' | 'write'} verb
 * @param {string} file
 * @param {() => T} job
 */
function accessing(verb, file, job) {
  try {
    return job()
  } catch (/** @type {any} */ error) {
    const reason = getSystemErrorMap().get(error.errno)?.[1] ?? error.message
    throw new FileError(file, `Cannot ${verb} it: ${reason}.`)
  }
}

module.exports = { Exit, FileError, UsageError, accessing }
