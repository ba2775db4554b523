'use strict'
// Runs a release binary, in a Node of its own platform, against the reference: smoke.js FOLDER PLATFORM

const assert = require('node:assert')
const reference = require('vue-template-compiler/build')
const { generateInput } = require('../../test/support/compile-input')
const { difference } = require('../../test/support/difference')
const { Random } = require('../../test/support/random')

const ROUNDS = 300
const [folder, platform] = process.argv.slice(2)
assert.equal(
  `${process.platform}-${process.arch}`,
  platform,
  `This Node cannot run the binary for ${platform}.`
)
const product = require(folder)

// The reference reports some mistakes of generated templates on the console, and so do we.
console.error = () => {}

for (let seed = 1; seed <= ROUNDS; seed++) {
  const { template, options } = generateInput(new Random(seed))
  const problem = difference(reference.compile(template, options), product.compile(template, options))
  assert(!problem, `${problem}\n${template}`)
}

// A job that fails is left by a jump, which each platform makes in its own way.
assert.match(product.compile('<b>'.repeat(2000)).errors[0], /1,024/)
const failing = { modules: [{ postTransformNode: () => assert.fail('from a hook') }] }
assert.throws(() => product.compile('<p/>', failing), /from a hook/)

console.log(`${product.backend} on ${platform}, Node ${process.version}: ${ROUNDS} templates match`)
