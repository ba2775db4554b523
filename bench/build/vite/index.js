'use strict'
// Vite's rows: a build, and the dev server's first page, with the stock plugin and with ours.

const { fork } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { median, printTable } = require('../../report')
const { FOLDER, writeApp } = require('./app')
const { fetchModules } = require('./first-page')

const PLUGINS = { stock: '@vitejs/plugin-vue2', ours: 'vue-template-compiler-native/vite' }

function start(command, plugin, NODE_ENV) {
  const child = fork(path.join(__dirname, 'start.mjs'), [command, plugin, FOLDER], {
    env: { ...process.env, NODE_ENV }
  })
  return { child, exited: once(child, 'exit') }
}

/** @returns what must be the same with either plugin */
async function build(plugin) {
  const [status] = await start('build', plugin, 'production').exited
  if (status) throw new Error(`The build with ${plugin} failed.`)
  return fs.readFileSync(path.join(FOLDER, 'dist/main.css'), 'utf8')
}

async function firstPage(plugin) {
  const { child, exited } = start('serve', plugin, 'development')
  const ended = exited.then(() => Promise.reject(new Error(`The dev server with ${plugin} ended.`)))
  try {
    const [origin] = await Promise.race([once(child, 'message'), ended])
    return String(await fetchModules(new URL('main.js', origin)))
  } finally {
    child.kill('SIGKILL')
  }
}

const ROWS = { Build: build, "The dev server's first page": firstPage }

async function timed(run, plugin) {
  const started = performance.now()
  const outcome = await run(plugin)
  return { seconds: (performance.now() - started) / 1000, outcome: outcome.replace(/\s+/g, '') }
}

/** The plugins take turns, so that a slow spell of the machine falls on both. */
async function measure(name, rounds) {
  console.error(`Vite: ${name}`)
  const times = { stock: [], ours: [] }
  for (let round = 0; round < rounds; round++) {
    const stock = await timed(ROWS[name], PLUGINS.stock)
    const ours = await timed(ROWS[name], PLUGINS.ours)
    if (ours.outcome !== stock.outcome) throw new Error(`${name}: the plugins give different results.`)
    times.stock.push(stock.seconds)
    times.ours.push(ours.seconds)
  }
  const [stock, ours] = [median(times.stock), median(times.ours)]
  return {
    Work: name,
    Stock: `${stock.toFixed(2)} s`,
    'This plugin': `${ours.toFixed(2)} s`,
    'Times as fast': (stock / ours).toFixed(1)
  }
}

/** @param {{ prefix: string, rounds: number }} settings `prefix` chooses packages of the corpus */
async function benchVite({ prefix, rounds }) {
  const count = writeApp(prefix)
  const rows = []
  for (const name of Object.keys(ROWS)) rows.push(await measure(name, rounds))
  printTable(`Vite ${require('vite/package.json').version}, ${count} components`, rows)
}

module.exports = { benchVite }
