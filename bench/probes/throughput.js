'use strict'
// Usage: throughput.js ROW. Prints the median time of a pass over the corpus, for each compiler.

const compilers = require('../compilers')
const corpus = require('../corpus')
const { timePasses } = require('../passes')
const workloads = require('../workloads')

const { input, entry, run } = workloads[process.argv[2]]
const { reference, native } = entry ? compilers[entry] : compilers
const using = compiler => source => run(compiler, source)
const contenders = {
  reference: using(require(reference)),
  native: using(require(native))
}
const sources = corpus[input]().map(({ source }) => source)

console.log(JSON.stringify(timePasses(contenders, sources)))
