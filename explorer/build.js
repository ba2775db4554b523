'use strict'
// Writes the explorer to explorer/dist: npm run build:explorer

const { createHash } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')
const esbuild = require('esbuild')
const { buildSfcBundle } = require('../scripts/release/browser')
const { ROOT, inDist, main } = require('../scripts/release/tools')
const { buildWasm } = require('../scripts/release/wasm')

const DIST = path.join(__dirname, 'dist')

const read = (...names) => fs.readFileSync(path.join(__dirname, ...names), 'utf8').replaceAll('\r\n', '\n')
const changedAt = file => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0

function isCoreStale() {
  const builtAt = changedAt(inDist('vtc-scalar.wasm'))
  const sources = path.join(ROOT, 'src')
  return fs
    .readdirSync(sources, { recursive: true })
    .some(file => changedAt(path.join(sources, file)) > builtAt)
}

/**
 * @param {string} entry in explorer/src
 * @param {Record<string, unknown>} [constants]
 */
async function bundle(entry, constants = {}) {
  // Only in development does the compiler check a template, and Vue warn of a component.
  const defined = Object.entries({ 'process.env.NODE_ENV': 'development', ...constants })
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(__dirname, 'src', entry)],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    define: Object.fromEntries(defined.map(([name, value]) => [name, JSON.stringify(value)]))
  })
  return outputFiles[0].text
}

async function buildExplorer() {
  if (isCoreStale()) {
    console.log('Compiling the core to WebAssembly…')
    await buildWasm()
  }
  await buildSfcBundle()
  const examples = fs
    .readdirSync(path.join(__dirname, 'examples'))
    .map(name => [name, read('examples', name)])
  const frameScript = await bundle('frame/index.js')
  const hash = `sha256-${createHash('sha256').update(frameScript).digest('base64')}`
  const files = {
    'index.html': read('src/index.html').replace('%FRAME_SCRIPT_HASH%', hash),
    'style.css': await bundle('style.css'),
    'page.js': await bundle('page/index.js', {
      FRAME_SCRIPT: frameScript,
      EXAMPLE_SOURCES: Object.fromEntries(examples)
    }),
    'worker.js': await bundle('stages/index.js')
  }
  fs.mkdirSync(DIST, { recursive: true })
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(DIST, name), text)
}

if (require.main === module) main(buildExplorer)

module.exports = { DIST, buildExplorer }
