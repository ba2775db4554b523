'use strict'
// Usage: cold-start.js ENTRY. Prints the times of loading a compiler and of its first compile.

const start = performance.now()
const { compile } = require(process.argv[2])
const loaded = performance.now()
compile(
  '<ul class="list"><li v-for="item in items" :key="item.id" @click="pick(item)">{{ item.name }} &rarr;</li></ul>'
)
const compiled = performance.now()

console.log(JSON.stringify({ require: loaded - start, compile: compiled - loaded }))
