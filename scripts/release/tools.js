'use strict'
// What the release steps share.

const { execFile } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { promisify } = require('node:util')

const ROOT = path.join(__dirname, '../..')

const missingProgram = program => new Error(`${program} is not on the PATH; see docs/install.md.`)

/** Runs a program in the project's root, and returns what it printed. */
async function run(program, args, options = {}) {
  try {
    return (await promisify(execFile)(program, args, { cwd: ROOT, maxBuffer: Infinity, ...options })).stdout
  } catch (error) {
    throw error.code === 'ENOENT' ? missingProgram(program) : error
  }
}

/** The path of a file in dist/, which is made if need be. */
function inDist(name) {
  fs.mkdirSync(path.join(ROOT, 'dist'), { recursive: true })
  return path.join(ROOT, 'dist', name)
}

/** Ends the process with the message alone if `task` fails. */
function main(task) {
  task().catch(error => {
    console.error(error.message)
    process.exitCode = 1
  })
}

module.exports = { ROOT, run, inDist, main, missingProgram }
