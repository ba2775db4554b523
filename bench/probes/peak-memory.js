'use strict'
// Usage: peak-memory.js ENTRY. Prints the peak resident size of a process that compiles a 10 MB template.

const { compile } = require(process.argv[2])

const SIZE = 10e6

const row = i => `
  <tr v-if="rows[${i}]" class="row" :class="{ active: current === ${i} }" @click="select(${i})">
    <td><a :href="rows[${i}].url" title="Row ${i}">{{ rows[${i}].name | capitalize }}</a></td>
    <td><span class="label">Item number ${i}</span></td>
  </tr>`

function largeTemplate() {
  const bytes = Buffer.alloc(SIZE, ' ')
  let at = bytes.write('<table>')
  for (let i = 0; at < SIZE - 1000; i++) at += bytes.write(row(i), at)
  bytes.write('</table>', at)
  return bytes.toString()
}

const { render, errors } = compile(largeTemplate())
if (errors.length > 0) throw new Error(errors[0])
// The reference returns a rope; reading it makes the flat string that any caller ends up with.
render.indexOf('\0')

console.log(process.resourceUsage().maxRSS * 1024)
