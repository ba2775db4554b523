'use strict'
// Builds the release tarball: npm run release [-- --quick --arm64-node PROGRAM --windows-node NODE.EXE]
// A binary goes in only after it has run, so one for another platform needs a Node that can run it.

const fs = require('node:fs')
const path = require('node:path')
const { parseArgs } = require('node:util')
const { buildBrowserBundle, buildSfcBundle } = require('./browser')
const { buildNative } = require('./native')
const { stage } = require('./stage')
const { ROOT, main, run } = require('./tools')
const { buildWasm } = require('./wasm')
const { makeWasmProfile } = require('./wasm-profile')
const { buildWindows } = require('./windows')
const { runInWine, windowsPath } = require('./wine')

const STAGE = path.join(ROOT, '.cache/release')
const SMOKE = path.join(__dirname, 'smoke.js')

/**
 * @param {string} node
 * @param {string} backend
 * @param {string} platform
 */
async function smokeTest(node, backend, platform) {
  const env = { ...process.env, VTCN_BACKEND: backend }
  console.log((await run(node, [SMOKE, STAGE, platform], { env })).trim())
}

/** @param {string} node */
async function smokeTestOnWindows(node) {
  const args = [windowsPath(SMOKE), windowsPath(STAGE), 'win32-x64']
  console.log((await runInWine(node, args, { env: { VTCN_BACKEND: 'native' } })).stdout.trim())
}

/** @param {string} [profile] */
async function buildPortable(profile) {
  return [...(await buildWasm(profile)), await buildBrowserBundle(profile), await buildSfcBundle()]
}

main(async () => {
  if (process.platform !== 'linux')
    throw new Error('The release is built on Linux, where its binaries can run.')
  const program = { type: 'string' }
  const {
    quick,
    'windows-node': windowsNode,
    ...linuxNodes
  } = parseArgs({
    options: {
      quick: { type: 'boolean' },
      'x64-node': program,
      'arm64-node': program,
      'windows-node': program
    }
  }).values
  if (windowsNode !== undefined && !fs.statSync(windowsNode, { throwIfNoEntry: false })?.isFile())
    throw new Error(`--windows-node must name a node.exe, and "${windowsNode}" is not a file.`)
  const nodes = Object.entries({ [`${process.arch}-node`]: process.execPath, ...linuxNodes }).map(
    ([option, node]) => ({ arch: option.replace('-node', ''), node })
  )
  const profile = quick ? undefined : await makeWasmProfile()
  const built = await Promise.all([
    buildPortable(profile),
    ...nodes.map(({ arch, node }) => buildNative(arch, quick ? undefined : node)),
    windowsNode ? buildWindows() : []
  ])
  stage(STAGE, built.flat())
  await smokeTest(process.execPath, 'wasm', `linux-${process.arch}`)
  for (const { arch, node } of nodes) await smokeTest(node, 'native', `linux-${arch}`)
  if (windowsNode) await smokeTestOnWindows(path.resolve(windowsNode))
  console.log((await run('npm', ['pack', STAGE, '--loglevel=error'])).trim())
})
