'use strict'

const MODES = ['development', 'production']

function assign(variables) {
  for (const [name, value] of Object.entries(variables)) {
    if (value === undefined) delete process.env[name]
    else process.env[name] = value
  }
}

/** Runs `job` with some environment variables set, or unset where the value is undefined. */
function withEnv(variables, job) {
  const saved = Object.fromEntries(Object.keys(variables).map(name => [name, process.env[name]]))
  assign(variables)
  try {
    return job()
  } finally {
    assign(saved)
  }
}

const inMode = (NODE_ENV, job) => withEnv({ NODE_ENV }, job)

/** Runs `job`, and returns its result with what it printed through console.error and console.warn. */
function withConsole(job) {
  const { error, warn } = console
  const printed = { error: [], warn: [] }
  console.error = message => printed.error.push(message)
  console.warn = message => printed.warn.push(message)
  try {
    return { result: job(), printed }
  } finally {
    Object.assign(console, { error, warn })
  }
}

module.exports = { MODES, inMode, withConsole, withEnv }
