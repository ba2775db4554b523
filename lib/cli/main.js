'use strict'
// Runs the command that the command line names.

const { printable } = require('../source/printable')
const { parseCommandLine } = require('./arguments')
const { Exit, UsageError } = require('./failure')
const { usage } = require('./usage')

const COMMANDS = {
  check: () => require('./check').check,
  compile: () => require('./compile').compile,
  explain: () => require('./explain').explain
}

/** @param {string} text */
function answer(text) {
  process.stdout.write(`${text}\n`)
  return Exit.OK
}

/** @param {string[]} args */
async function main(args) {
  const { command, paths, flags } = parseCommandLine(args)
  if (flags.help) return answer(usage(command))
  // @ts-ignore: JSON has no types
  if (flags.version) return answer(require('../../package.json').version)
  if (!command) throw new UsageError('Name a command: check, compile or explain.')
  if (paths.length === 0) throw new UsageError('Name a file, a folder or a glob, or "-" for standard input.')
  return COMMANDS[command]()(paths, flags)
}

/** @param {any} error */
function giveUp(error) {
  const text = error instanceof UsageError ? `${error.message}\nSee vtcn --help.` : error.stack
  process.stderr.write(`vtcn: ${printable(text)}\n`)
  return Exit.FAILURE
}

// In production the compiler reports nothing.
process.env.NODE_ENV = 'development'

process.stdout.on('error', error => {
  // A reader such as `head` has seen enough.
  if (error.code === 'EPIPE') return
  process.stderr.write(`vtcn: Cannot write to standard output: ${error.message}\n`)
  process.exit(Exit.FAILURE)
})

// There is nowhere left to say that standard error is closed, and the exit status still tells the outcome.
process.stderr.on('error', () => {})

main(process.argv.slice(2))
  .catch(giveUp)
  .then(status => (process.exitCode = status))
