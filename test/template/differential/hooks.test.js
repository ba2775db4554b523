'use strict'

const { generateBrokenInput, generateInput } = require('../../support/compile-input')
const { expectSameAsReference } = require('../../support/differential')
const { MODES } = require('../../support/environment')
const { generateHooks } = require('../../support/hooks-generator')

function generate(random) {
  const input = random.chance(0.15) ? generateBrokenInput(random) : generateInput(random)
  return { ...input, hooksSeed: random.below(2 ** 32) }
}

const runner = (method, kind) => (compiler, input) => {
  const { options, log } = generateHooks(input.hooksSeed, kind)
  const compiled = compiler[method](input.template, { ...input.options, ...options })
  // The log comes first, and by index: the first call that differs explains everything after it.
  return { log: { ...log }, compiled }
}

describe.each(MODES)('hooks match the reference in %s', NODE_ENV => {
  describe.each(['compile', 'ssrCompile'])('%s', method => {
    test.each([
      ['hooks that only look', 100, { edits: false }],
      ['hooks that edit the tree', 250, { edits: true }],
      ['the questions put to predicates', 60, { edits: false, logPredicates: true }]
    ])('%s', (_, rounds, kind) => {
      expectSameAsReference({ env: { NODE_ENV }, rounds, generate, run: runner(method, kind) })
    })
  })
})
