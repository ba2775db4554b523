'use strict'
// Runs programs in other projects than this one.

const { execFile } = require('node:child_process')
const path = require('node:path')
const { promisify } = require('node:util')

// Jest's NODE_ENV would change how tools build, and what `npm run` exports would point npm at the checkout.
const OURS_ALONE = /^(NODE_ENV|VTCN_BACKEND|JEST_WORKER_ID|npm_(package|lifecycle|config_local_prefix).*)$/

const environment = extra => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS_ALONE.test(name))),
  NUXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  ...extra
})

/** @returns {Promise<{ stdout: string, stderr: string }>} rejected, with both and `code`, if the program fails */
const run = (cwd, program, args, env) =>
  promisify(execFile)(program, args, { cwd, env: environment(env), maxBuffer: 2 ** 26 }).catch(error => {
    error.message += error.stdout
    throw error
  })

/** Variables that put a Node, and the npm beside it, first on the PATH. */
const withNode = (node, env) => ({
  ...env,
  PATH: path.dirname(node) + path.delimiter + (env?.PATH ?? process.env.PATH)
})

module.exports = { environment, run, withNode }
