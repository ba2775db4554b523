'use strict'
// Runs a release binary, in a Node of its own platform, against the reference: smoke.js FOLDER ARCH

const assert = require('node:assert')
const reference = require('vue-template-compiler/build')
const { generateInput } = require('../../test/support/compile-input')
const { difference } = require('../../test/support/difference')
const { Random } = require('../../test/support/random')

const ROUNDS = 300
const [folder, arch] = process.argv.slice(2)
assert.equal(process.arch, arch, `This Node cannot run the binary for ${arch}.`)
const product = require(folder)

// The reference reports some mistakes of generated templates on the console, and so do we.
console.error = () => {}

for (let seed = 1; seed <= ROUNDS; seed++) {
  const { template, options } = generateInput(new Random(seed))
  const problem = difference(reference.compile(template, options), product.compile(template, options))
  assert(!problem, `${problem}\n${template}`)
}
console.log(`${product.backend} on ${process.arch}, Node ${process.version}: ${ROUNDS} templates match`)
