'use strict'
// Usage: first-pass.js ROW BUILD SOURCES.json. Prints the time to load one compiler and to make its first pass.
// Choosing the sources here would warm the reference up.

const fs = require('node:fs')
const compilers = require('../compilers')
const workloads = require('../workloads')

const [row, build, file] = process.argv.slice(2)
const { entry, run } = workloads[row]
const sources = JSON.parse(fs.readFileSync(file, 'utf8'))

const start = performance.now()
const compiler = require(compilers[entry][build])
for (const source of sources) run(compiler, source)
console.log(performance.now() - start)
