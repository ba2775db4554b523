'use strict'
// Old releases of Node, which `micromamba` fetches from conda-forge.

const path = require('node:path')
const { keptFolder } = require('./kept-folder')
const { run } = require('./run')

// The oldest of each line that conda-forge has, and the oldest that Vitest 5 takes.
const RELEASES = { 14: '14.2.0', 16: '16.4.1', 22: '22.12.0' }

/**
 * Without micromamba, NODE_14 and its like can name a program.
 * @param {keyof typeof RELEASES} major
 * @returns {Promise<string>} the path of `node`, which has its `npm` beside it
 */
async function oldNode(major) {
  if (process.env[`NODE_${major}`]) return process.env[`NODE_${major}`]
  const channel = ['--override-channels', '--channel', 'conda-forge']
  const folder = await keptFolder(`node-${RELEASES[major]}`, scratch =>
    run(scratch, 'micromamba', [
      'create',
      '--yes',
      '--prefix',
      './env',
      ...channel,
      `nodejs=${RELEASES[major]}`
    ])
  )
  return path.join(folder, 'env/bin/node')
}

module.exports = { oldNode }
