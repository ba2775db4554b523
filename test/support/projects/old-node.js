'use strict'
// Old releases of Node, and one for Windows, which `micromamba` fetches from conda-forge.

const path = require('node:path')
const { keptFolder } = require('./kept-folder')
const { run } = require('./run')

// The oldest of each line that conda-forge has, and the oldest that Vitest 5 takes.
const RELEASES = { 14: '14.2.0', 16: '16.4.1', 22: '22.12.0' }
const ON_WINDOWS = '20.20.0'

async function fromCondaForge(name, request) {
  const create = ['create', '--yes', '--prefix', './env', '--override-channels', '--channel', 'conda-forge']
  return path.join(
    await keptFolder(name, scratch => run(scratch, 'micromamba', [...create, ...request])),
    'env'
  )
}

/**
 * Without micromamba, NODE_14 and its like can name a program.
 * @param {keyof typeof RELEASES} major
 * @returns {Promise<string>} the path of `node`, which has its `npm` beside it
 */
async function oldNode(major) {
  if (process.env[`NODE_${major}`]) return process.env[`NODE_${major}`]
  return path.join(await fromCondaForge(`node-${RELEASES[major]}`, [`nodejs=${RELEASES[major]}`]), 'bin/node')
}

/** Without micromamba, NODE_WINDOWS can name a node.exe. */
async function windowsNode() {
  if (process.env.NODE_WINDOWS) return path.resolve(process.env.NODE_WINDOWS)
  const request = ['--platform', 'win-64', `nodejs=${ON_WINDOWS}`]
  return path.join(await fromCondaForge(`node-${ON_WINDOWS}-windows`, request), 'node.exe')
}

module.exports = { oldNode, windowsNode }
