'use strict'
// Jest's rows: a cold run that loads components of the corpus, with @vue/vue2-jest and with our transformer.

const fs = require('node:fs')
const path = require('node:path')
const { scratchFolder } = require('../../test/support/projects/kept-folder')
const { run } = require('../../test/support/projects/run')
const { installTools } = require('../../test/support/projects/tools')
const { components } = require('../corpus')
const { median, printTable } = require('../report')
const { isBuildable } = require('./components')

const TOOLS = path.join(__dirname, '../../test/slow/matrix/fixtures/tools/jest30')
const COMPONENTS = 300
const COMPONENTS_A_SUITE = 30

const TRANSFORMERS = {
  Stock: { name: '@vue/vue2-jest' },
  'Stock, `prettify: false`': { name: '@vue/vue2-jest', templateCompiler: { prettify: false } },
  'This transformer': { name: require.resolve('../../jest') }
}
const ROWS = { 'Cold run': [], 'Cold run with coverage': ['--coverage'] }

// Whatever a component imports: it can be called, constructed, spread and read to any depth.
const STAND_IN = `
const answers = { __esModule: true, [Symbol.toPrimitive]: () => '', [Symbol.iterator]: function* () {} }
const anything = new Proxy(function () {}, {
  get: (_, key) => (key in answers ? answers[key] : anything),
  apply: () => anything,
  construct: () => anything
})
module.exports = anything`

const suiteOf = names => `
test.each(${JSON.stringify(names)})('%s', name => {
  expect(typeof require('./' + name).default.render).toBe('function')
})`

/** An even sample, so that each package has its share. */
function sample(prefix) {
  const all = components().filter(one => one.name.startsWith(prefix) && isBuildable(one))
  const step = Math.max(1, all.length / COMPONENTS)
  return Array.from({ length: Math.min(all.length, COMPONENTS) }, (_, index) => all[Math.floor(index * step)])
}

function writeProject(folder, chosen) {
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text)
  const names = chosen.map((_, index) => `component${index}.vue`)
  // Jest's moduleNameMapper would also catch what Jest itself requires.
  const standingIn = source =>
    source.replace(/\b(from\s*|import\s*|require\(\s*)(['"])[^'"\n]+\2/g, "$1'./stand-in'")
  chosen.forEach(({ source }, index) =>
    write(names[index], source.replace(/<script[^]*<\/script>/, standingIn))
  )
  for (let at = 0; at < names.length; at += COMPONENTS_A_SUITE)
    write(`suite${at}.spec.js`, suiteOf(names.slice(at, at + COMPONENTS_A_SUITE)))
  write('stand-in.js', STAND_IN)
  write(
    'babel.config.json',
    JSON.stringify({ presets: [['@babel/preset-env', { targets: { node: 'current' } }]] })
  )
}

/** A few components cannot load without what they import. They must be the same with each transformer. */
async function timed(folder, { name, templateCompiler }, args) {
  const config = {
    testEnvironment: 'jsdom',
    transform: { '\\.vue$': name, '\\.js$': 'babel-jest' },
    cacheDirectory: path.join(folder, '.cache'),
    coverageReporters: ['text-summary'],
    globals: { 'vue-jest': { templateCompiler } }
  }
  fs.rmSync(config.cacheDirectory, { recursive: true, force: true })
  const command = [
    'node_modules/jest/bin/jest.js',
    '--config',
    JSON.stringify(config),
    '--runInBand',
    ...args
  ]
  const started = performance.now()
  await run(folder, process.execPath, [...command, '--json', '--outputFile', 'result.json']).catch(error => {
    if (!/^Tests:/m.test(error.stderr)) throw error
  })
  const seconds = (performance.now() - started) / 1000
  const { testResults } = JSON.parse(fs.readFileSync(path.join(folder, 'result.json'), 'utf8'))
  const tests = testResults.flatMap(suite => suite.assertionResults)
  return {
    seconds,
    loaded: tests.flatMap(({ status, title }) => (status === 'passed' ? [title] : [])).sort()
  }
}

/** The transformers take turns, so that a slow spell of the machine falls on all of them. */
async function measure(folder, work, rounds) {
  console.error(`Jest: ${work}`)
  const runs = Object.entries(TRANSFORMERS).map(([label, transformer]) => ({ label, transformer, times: [] }))
  let expected
  for (let round = 0; round < rounds; round++) {
    for (const { label, transformer, times } of runs) {
      const { seconds, loaded } = await timed(folder, transformer, ROWS[work])
      expected ??= loaded
      if (String(loaded) !== String(expected)) throw new Error(`${label} loads other components than stock.`)
      times.push(seconds)
    }
  }
  const [stock, plain, ours] = runs.map(({ times }) => median(times))
  return {
    Work: work,
    Loaded: String(expected.length),
    ...Object.fromEntries(runs.map(({ label, times }) => [label, `${median(times).toFixed(1)} s`])),
    'Times as fast': `${(stock / ours).toFixed(1)} and ${(plain / ours).toFixed(1)}`
  }
}

/** @param {{ prefix: string, rounds: number }} settings `prefix` chooses packages of the corpus */
async function benchJest({ prefix, rounds }) {
  const folder = scratchFolder()
  try {
    const chosen = sample(prefix)
    await installTools(TOOLS, folder)
    writeProject(folder, chosen)
    const rows = []
    for (const work of Object.keys(ROWS)) rows.push(await measure(folder, work, rounds))
    const { version } = require(path.join(folder, 'node_modules/jest/package.json'))
    printTable(`Jest ${version}, ${chosen.length} components`, rows)
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
  }
}

module.exports = { benchJest }
