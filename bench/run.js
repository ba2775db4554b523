'use strict'
// Usage: npm run bench [ROW...]. Measures this package beside the reference. Every measurement is a
// process of its own, with its own NODE_ENV, so that no row shapes the heap or the JIT of another.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { main: compilers } = require('./compilers')
const { hardware, median, printTable } = require('./report')
const workloads = require('./workloads')

const MODES = process.env.NODE_ENV ? [process.env.NODE_ENV] : ['production', 'development']
const RUNS = Number(process.env.RUNS ?? 3)
const COLD_STARTS = 61

const ms = value => `${value.toFixed(1)} ms`
const megabytes = bytes => `${(bytes / 1e6).toFixed(1)} MB`

/** The columns of a row in which less is better. */
function sideBySide({ reference, native }, format) {
  return {
    reference: format(reference),
    native: format(native),
    ratio: `${(reference / native).toFixed(1)}x`
  }
}

function probe(name, args, NODE_ENV, flags = []) {
  const options = {
    env: { ...process.env, NODE_ENV },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit']
  }
  return JSON.parse(
    execFileSync(process.execPath, [...flags, require.resolve(`./probes/${name}`), ...args], options)
  )
}

const forBoth = measure => ({ reference: measure(compilers.reference), native: measure(compilers.native) })

function throughput(names) {
  const builds = Object.keys(compilers).filter(name => name !== 'reference')
  for (const mode of MODES) {
    const rows = names.flatMap(row =>
      builds.map(build => {
        const runs = Array.from({ length: RUNS }, () =>
          probe('throughput', [row, build], mode, ['--expose-gc'])
        )
        runs.sort((one, other) => one.reference / one.ours - other.reference / other.ours)
        const { bytes, reference, ours } = runs[RUNS >> 1]
        return { row, build, input: megabytes(bytes), ...sideBySide({ reference, native: ours }, ms) }
      })
    )
    printTable(`One pass over the corpus, NODE_ENV=${mode} (the middle run of ${RUNS}, by ratio)`, rows)
  }
}

function templateStep() {
  for (const mode of MODES) {
    const { bytes, ...times } = probe('template-step', [], mode, ['--expose-gc'])
    const rows = Object.entries(times).map(([compileTemplate, time]) => ({
      compileTemplate,
      time: ms(time),
      'times native': (time / times.native).toFixed(2)
    }))
    printTable(
      `One pass over ${megabytes(bytes)} of templates, prettify off, NODE_ENV=${mode} (median)`,
      rows
    )
  }
}

function firstPass() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-bench-'))
  const file = path.join(folder, 'sources.json')
  fs.writeFileSync(
    file,
    JSON.stringify(
      require('./corpus')
        .wholeComponents()
        .map(({ source }) => source)
    )
  )
  const builds = Object.keys(compilers)
  for (const mode of MODES) {
    const rows = ['module', 'mapped'].map(row => {
      const runs = Array.from({ length: RUNS }, () =>
        builds.map(build => probe('first-pass', [row, build, file], mode))
      )
      const [reference, ...ours] = builds.map((_, at) => median(runs.map(run => run[at])))
      const columns = ours.flatMap((time, at) => [
        [builds[at + 1], ms(time)],
        [`${builds[at + 1]} ratio`, `${(reference / time).toFixed(1)}x`]
      ])
      return { row, reference: ms(reference), ...Object.fromEntries(columns) }
    })
    printTable(`Loading and the first pass in a new process, NODE_ENV=${mode} (median of ${RUNS} runs)`, rows)
  }
  fs.rmSync(folder, { recursive: true })
}

function startOnce(entry) {
  const start = performance.now()
  const times = probe('cold-start', [entry], 'production')
  return {
    'whole process': performance.now() - start,
    require: times.require,
    'first compile': times.compile,
    both: times.require + times.compile
  }
}

function coldStart() {
  const { reference, ...ours } = compilers
  // The reference's main entry also checks the installed Vue, as ours does. Its build.js does not.
  const entries = { reference: require.resolve('vue-template-compiler'), 'its build.js': reference, ...ours }
  const runs = Array.from({ length: COLD_STARTS }, () => Object.values(entries).map(startOnce))
  const rows = Object.keys(runs[0][0]).map(step => {
    const cells = Object.keys(entries).map((name, at) => [name, ms(median(runs.map(run => run[at][step])))])
    return { step, ...Object.fromEntries(cells) }
  })
  printTable(`Cold start, NODE_ENV=production (median of ${COLD_STARTS})`, rows)
}

function peakMemory() {
  const rows = probe('large-templates', [], 'production').flatMap(({ name, file }) =>
    MODES.map(NODE_ENV => {
      const peaks = forBoth(entry => probe('peak-memory', [entry, file], NODE_ENV))
      return { template: name, NODE_ENV, ...sideBySide(peaks, megabytes) }
    })
  )
  printTable('Peak resident size on a 10 MB template', rows)
}

// The reference is left out: it caches every distinct text for good.
function steadyMemory() {
  const samples = probe('steady-memory', [compilers.native], 'production')
  const rows = samples.map(({ compiles, bytes }) => ({
    compiles: compiles.toLocaleString('en'),
    native: megabytes(bytes)
  }))
  printTable('Resident size over a million compiles, NODE_ENV=production', rows)
}

const OTHER_ROWS = {
  first: firstPass,
  alternatives: templateStep,
  cold: coldStart,
  peak: peakMemory,
  steady: steadyMemory
}

function main(asked) {
  const known = [...Object.keys(workloads), ...Object.keys(OTHER_ROWS)]
  const unknown = asked.find(name => !known.includes(name))
  if (unknown !== undefined) {
    console.error(`Unknown row "${unknown}". The rows are: ${known.join(', ')}.`)
    process.exitCode = 2
    return
  }
  const wanted = table => Object.keys(table).filter(name => asked.length === 0 || asked.includes(name))
  console.log(`${hardware()}; backend ${require(compilers.native).backend}`)
  if (wanted(workloads).length > 0) throughput(wanted(workloads))
  for (const name of wanted(OTHER_ROWS)) OTHER_ROWS[name]()
}

main(process.argv.slice(2))
