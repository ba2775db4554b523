'use strict'
// Usage: throughput.js ROW. Prints the median time of a pass over the corpus, for each compiler.

const compilers = require('../compilers')
const corpus = require('../corpus')
const { timePasses } = require('../passes')
const workloads = require('../workloads')

const { input, entry = 'main', run } = workloads[process.argv[2]]
const using = compiler => source => run(compiler, source)
const contenders = Object.fromEntries(
  Object.entries(compilers[entry]).map(([name, file]) => [name, using(require(file))])
)
const sources = corpus[input]().map(({ source }) => source)

console.log(JSON.stringify(timePasses(contenders, sources)))
