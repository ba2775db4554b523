'use strict'
// Usage: steady-memory.js ENTRY. Prints the resident size after each fifth of a million compiles.

const { compile } = require(process.argv[2])

const samples = []
for (let i = 1; i <= 1e6; i++) {
  compile(`<p v-if="shown" :id="id" @click="pick">{{ name }} ${i}</p>`)
  if (i % 2e5 === 0) samples.push({ compiles: i, bytes: process.memoryUsage.rss() })
}

console.log(JSON.stringify(samples))
