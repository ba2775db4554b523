'use strict'
// The rows of Rspack and webpack: vue-loader without prettier, and VueComponentPlugin.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { keptTools } = require('../../../test/support/projects/tools')
const { median, printTable } = require('../../report')
const { writeComponents } = require('../components')

const FOLDER = path.join(__dirname, '../../../.cache/bench-bundlers')
const TOOLS = path.join(__dirname, '../../../test/slow/matrix/fixtures/tools/bundlers')

const USUAL_ROWS = [
  { name: 'Development, cold', mode: 'development' },
  { name: 'Development, one edit', mode: 'development', edits: 9 },
  { name: 'Production, cold', mode: 'production' }
]
const ROWS = {
  Rspack: USUAL_ROWS,
  webpack: [...USUAL_ROWS, { name: 'Production, cold, with Sass', mode: 'production', hasSass: true }]
}

const read = file => fs.readFileSync(path.join(FOLDER, file), 'utf8')

/** It would ask for a whole folder of the component's package. */
const hasComputedRequire = ({ source }) =>
  /\brequire(\.context|\s*\((?!\s*('[^']*'|"[^"]*")\s*\)))/.test(source)

/** A style can parse as CSS, and yet need the variables or modules that its package gives to Sass. */
const sassAccepts = packages => source => {
  const sass = require(path.join(packages, 'sass'))
  try {
    sass.compileString(source, { logger: sass.Logger.silent })
    return true
  } catch {
    return false
  }
}

function writeApp(prefix, packages, { hasSass }) {
  const isStyleUsable = hasSass ? sassAccepts(packages) : undefined
  const names = writeComponents(FOLDER, prefix, one => !hasComputedRequire(one), isStyleUsable)
  const imports = names.map(name => `import ${name} from './${name}.vue'\n`)
  fs.writeFileSync(path.join(FOLDER, 'main.js'), `${imports.join('')}globalThis.components = [${names}]\n`)
  fs.writeFileSync(path.join(FOLDER, 'package.json'), '{}')
  fs.symlinkSync(packages, path.join(FOLDER, 'node_modules'), 'junction')
  return names.length
}

/** A cold build is timed with its whole process. */
function build(settings) {
  const options = {
    cwd: FOLDER,
    env: { ...process.env, NODE_ENV: settings.mode },
    stdio: ['ignore', 'pipe', 'inherit']
  }
  const started = performance.now()
  const printed = execFileSync(
    process.execPath,
    [require.resolve('./build'), JSON.stringify(settings)],
    options
  )
  const time = settings.edits ? median(JSON.parse(printed)) : performance.now() - started
  const css = read('dist/main.css').replace(/\/\*[^]*?\*\/|\s+/g, '')
  return { time, css, size: Buffer.byteLength(read('dist/main.js')) }
}

/** The two take turns, so that a slow spell of the machine falls on both. */
function measure(row, rounds) {
  console.error(`${row.bundler}: ${row.name}`)
  const pairs = Array.from({ length: rounds }, () => [build({ ...row, isStock: true }), build(row)])
  const [stock, ours] = pairs[0]
  if (ours.css !== stock.css)
    throw new Error(`${row.name}: the two builds differ in their CSS or their scope ids.`)
  const times = [0, 1].map(side => median(pairs.map(pair => pair[side].time)))
  const shown = time => (row.edits ? `${time.toFixed(0)} ms` : `${(time / 1000).toFixed(1)} s`)
  return {
    Build: row.name,
    'vue-loader': shown(times[0]),
    'This plugin': shown(times[1]),
    'Times as fast': (times[0] / times[1]).toFixed(1),
    'Size of the bundle': `${((100 * ours.size) / stock.size).toFixed(0)}%`
  }
}

/**
 * @param {'Rspack' | 'webpack'} bundler
 * @param {{ prefix: string, rounds: number, devtool?: string }} settings
 */
async function benchBundler(bundler, { prefix, rounds, devtool }) {
  const packages = path.join(await keptTools(TOOLS), 'node_modules')
  let count
  const rows = ROWS[bundler].map(row => {
    count = writeApp(prefix, packages, row)
    return measure({ ...row, bundler, devtool }, rounds)
  })
  const { version } = JSON.parse(
    read(`node_modules/${bundler === 'Rspack' ? '@rspack/core' : 'webpack'}/package.json`)
  )
  printTable(`${bundler} ${version}, ${count} components`, rows)
}

module.exports = { benchBundler }
