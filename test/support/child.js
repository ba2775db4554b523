'use strict'

const { execFileSync } = require('node:child_process')

/** Runs Node with `args`, outside Jest's sandbox, and parses the JSON that it prints. */
function runNode(args, env) {
  const options = { encoding: 'utf8', env: { ...process.env, ...env } }
  return JSON.parse(execFileSync(process.execPath, args, options))
}

module.exports = { runNode }
