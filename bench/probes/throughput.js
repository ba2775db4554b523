'use strict'
// Usage: throughput.js ROW BUILD. Prints the median time of a pass over the corpus, for the reference and for
// one build of ours. A second copy of the package in one process would get slower objects from V8.

const compilers = require('../compilers')
const corpus = require('../corpus')
const { timePasses } = require('../passes')
const workloads = require('../workloads')

const [row, build] = process.argv.slice(2)
const { input, entry = 'main', run } = workloads[row]
const using = compiler => source => run(compiler, source)
const [reference, ours] = ['reference', build].map(name => using(require(compilers[entry][name])))
const sources = corpus[input]().map(({ source }) => source)

console.log(JSON.stringify(timePasses({ reference, ours }, sources)))
