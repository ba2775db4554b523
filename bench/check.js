'use strict'
// Times `vtcn check` on the corpus beside the reference, which only parses and compiles the same files.
// Each is a whole process, from start to exit.

const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROUNDS = 7
const VTCN = path.join(__dirname, '..', 'lib', 'cli', 'vtcn.js')

/** The reference is handed its list of files, and prints nothing. */
function compileWithReference(list) {
  const { compile, parseComponent } = require('vue-template-compiler/build')
  for (const file of JSON.parse(fs.readFileSync(list, 'utf8'))) {
    const { template } = parseComponent(fs.readFileSync(file, 'utf8'))
    if (template) compile(template.content)
  }
}

function unpackCorpus(folder) {
  return require('./corpus')
    .components()
    .map(({ name, source }) => {
      const file = path.join(folder, name)
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(file, source)
      return file
    })
}

function timeNode({ args, NODE_ENV, worstStatus = 0 }) {
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, NODE_ENV },
    maxBuffer: Infinity
  })
  if (status === null || status > worstStatus || stderr.length)
    throw new Error(`${args.join(' ')} failed: ${stderr}`)
  return performance.now() - start
}

function compare(folder) {
  const { hardware, median, printTable } = require('./report')
  const files = unpackCorpus(folder)
  const list = path.join(folder, 'files.json')
  fs.writeFileSync(list, JSON.stringify(files))
  const jobs = [
    { name: 'vtcn check', args: [VTCN, 'check', folder], worstStatus: 1 },
    { name: 'reference, development', args: [__filename, list], NODE_ENV: 'development' },
    { name: 'reference, production (no checks)', args: [__filename, list], NODE_ENV: 'production' }
  ]
  // Taking turns spreads any other load over all three.
  const rounds = Array.from({ length: ROUNDS }, () => jobs.map(timeNode))
  const times = jobs.map((_, index) => median(rounds.map(round => round[index])))
  console.log(hardware())
  printTable(
    `${files.length} files, median of ${ROUNDS} runs`,
    jobs.map(({ name }, index) => ({
      Process: name,
      Time: `${times[index].toFixed(0)} ms`,
      Ratio: (times[index] / times[0]).toFixed(2)
    }))
  )
}

if (process.argv[2]) {
  compileWithReference(process.argv[2])
} else {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-bench-'))
  try {
    compare(folder)
  } finally {
    fs.rmSync(folder, { recursive: true })
  }
}
