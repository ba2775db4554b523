'use strict'
// Usage: peak-memory.js ENTRY FILE. Prints the peak resident size of a process that compiles the file.

const fs = require('node:fs')

const [entry, file] = process.argv.slice(2)
const { render } = require(entry).compile(fs.readFileSync(file, 'utf8'))
// The reference returns a rope; reading it makes the flat string that any caller ends up with.
render.indexOf('\0')

console.log(process.resourceUsage().maxRSS * 1024)
