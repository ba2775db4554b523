'use strict'
// Builds the release tarball: npm run release [-- --arm64-node PROGRAM]
// A binary goes in only after it has run, so the one for the other processor needs a Node that can run it.

const path = require('node:path')
const { parseArgs } = require('node:util')
const { buildBrowserBundle } = require('./browser')
const { buildNative } = require('./native')
const { stage } = require('./stage')
const { ROOT, main, run } = require('./tools')
const { buildWasm } = require('./wasm')

const STAGE = path.join(ROOT, '.cache/release')

/**
 * @param {string} node
 * @param {string} backend
 * @param {string} arch
 */
async function smokeTest(node, backend, arch) {
  const env = { ...process.env, VTCN_BACKEND: backend }
  console.log((await run(node, [path.join(__dirname, 'smoke.js'), STAGE, arch], { env })).trim())
}

async function buildPortable() {
  return [...(await buildWasm()), await buildBrowserBundle()]
}

main(async () => {
  if (process.platform !== 'linux')
    throw new Error('The release is built on Linux, where its binaries can run.')
  const { values } = parseArgs({
    options: { 'x64-node': { type: 'string' }, 'arm64-node': { type: 'string' } }
  })
  const nodes = Object.entries({ [`${process.arch}-node`]: process.execPath, ...values }).map(
    ([option, node]) => ({ arch: option.replace('-node', ''), node })
  )
  const built = await Promise.all([buildPortable(), ...nodes.map(({ arch }) => buildNative(arch))])
  stage(STAGE, built.flat())
  await smokeTest(process.execPath, 'wasm', process.arch)
  for (const { arch, node } of nodes) await smokeTest(node, 'native', arch)
  console.log((await run('npm', ['pack', STAGE, '--loglevel=error'])).trim())
})
