'use strict'
// Builds the corpus's components with and without VueTemplatePlugin, and prints whole-build times and shares.

const { execFileSync } = require('node:child_process')
const { median, printTable } = require('../../report')
const { FOLDER, writeProject } = require('./project')

const BUILDS = [
  { mode: 'development', name: 'stock' },
  { mode: 'development', name: 'stock, prettify: false', prettify: false },
  { mode: 'development', name: 'plugin', isNative: true },
  { mode: 'production', name: 'stock' },
  { mode: 'production', name: 'plugin', isNative: true }
]

function measure(build, devtool) {
  console.error(`Building: ${build.mode}, ${build.name}`)
  const settings = JSON.stringify({ ...build, folder: FOLDER, devtool })
  const options = { env: { ...process.env, NODE_ENV: build.mode }, stdio: ['ignore', 'pipe', 'inherit'] }
  return JSON.parse(execFileSync(process.execPath, [require.resolve('./build'), settings], options))
}

/** The builds take turns, so that a slow spell of the machine falls on all of them. */
function measureAll({ rounds: length, devtool }) {
  const rounds = Array.from({ length }, () => BUILDS.map(build => measure(build, devtool)))
  return BUILDS.map((build, index) => {
    const runs = rounds.map(round => round[index])
    const total = median(runs.map(run => run.total))
    return { ...build, ...runs.find(run => run.total === total) }
  })
}

const label = ({ mode, name }) => `${mode}, ${name}`
const share = (result, step) => `${((100 * result.spent[step]) / result.total).toFixed(1)}%`

function printTimes(results) {
  const stockOf = result => results.find(({ mode }) => mode === result.mode)
  const rows = results.map(result => ({
    Build: label(result),
    'Whole build': `${(result.total / 1000).toFixed(1)} s`,
    'Against stock': `${(stockOf(result).total / result.total).toFixed(2)}x`,
    CPU: `${(result.cpu / 1000).toFixed(1)} s`,
    'Template step': `${result.spent.template.toFixed(0)} ms`,
    Share: share(result, 'template')
  }))
  printTable('Cold builds', rows)
}

function printRemainder(results) {
  const rows = results.map(result => ({
    Build: label(result),
    Scripts: share(result, 'script'),
    'Block parsing': share(result, 'blocks'),
    Styles: share(result, 'styles'),
    'Rest of vue-loader': share(result, 'glue')
  }))
  printTable(
    'Vue-specific work that remains',
    rows.filter((_, index) => results[index].isNative)
  )
}

/** Against the stock build that prettier has not touched: it also drops quotes and regroups operators. */
function checkPrograms(ours, results, count) {
  const stock = results.findLast(({ mode, isNative }) => mode === ours.mode && !isNative)
  const different = Object.keys(stock.programs).filter(name => ours.programs[name] !== stock.programs[name])
  console.log(
    `${ours.mode}: the plugin compiled ${ours.native} of ${count} templates; ${different.length} differ from stock.`
  )
  for (const name of different) console.log(`  ${name}`)
  if (different.length || ours.native !== count) process.exitCode = 1
}

/** @param {{ prefix: string, rounds: number, devtool?: string }} settings */
function benchTemplatePlugin(settings) {
  const { built, candidates } = writeProject(settings.prefix)
  if (!built) throw new Error(`No package of the corpus has a name that starts with "${settings.prefix}".`)
  const results = measureAll(settings)
  console.log(`\nVueTemplatePlugin, ${built} of ${candidates} components\n`)
  for (const result of results) if (result.isNative) checkPrograms(result, results, built)
  printTimes(results)
  printRemainder(results)
}

module.exports = { benchTemplatePlugin }
