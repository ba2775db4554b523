'use strict'
// Fails if src/ or lib/ goes against the layers of table.js, or has a circle. Usage: node scripts/layers [root]

const path = require('node:path')
const { faultsOf } = require('./faults')
const { readImports } = require('./imports')

const faults = faultsOf(readImports(process.argv[2] ?? path.join(__dirname, '../..')))
for (const fault of faults) console.error(fault)
if (faults.length) process.exitCode = 1
