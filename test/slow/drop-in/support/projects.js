'use strict'
// The projects that the tests run in: fixtures/app, once for each version of Vue.

const { execFile } = require('node:child_process')
const { createRequire } = require('node:module')
const path = require('node:path')
const { promisify } = require('node:util')

const VUE_VERSIONS = ['2.6.14', '2.7.16']

/** setup.js chooses the parent, outside the repository so that nothing resolves to its packages. */
const folderOf = version => path.join(process.env.VTCN_PROJECTS, version)

/** Resolves a package as a project does. */
const resolveIn = (version, name) => createRequire(path.join(folderOf(version), 'package.json')).resolve(name)

/** Runs Node in a project, outside Jest's sandbox, and parses the JSON that it prints. */
async function runIn(version, args, env) {
  const options = { cwd: folderOf(version), env: { ...process.env, ...env }, maxBuffer: 1 << 26 }
  const { stdout } = await promisify(execFile)(process.execPath, args, options)
  return JSON.parse(stdout)
}

module.exports = { VUE_VERSIONS, folderOf, resolveIn, runIn }
