'use strict'

const { generateBrokenInput, generateInput } = require('../../support/compile-input')
const { expectSameAsReference } = require('../../support/differential')
const { MODES } = require('../../support/environment')
const { TREE_PATHS, runOnPath } = require('../../support/tree-paths')

const CASES = MODES.flatMap(mode => TREE_PATHS.map(path => [mode, path]))

describe.each(CASES)('compile matches the reference in %s, with the AST built %s', (NODE_ENV, path) => {
  const run = runOnPath('compile', path)

  test('on generated templates', () => {
    expectSameAsReference({ env: { NODE_ENV }, rounds: 1000, generate: generateInput, run })
  })

  test('on broken templates', () => {
    expectSameAsReference({ env: { NODE_ENV }, rounds: 600, generate: generateBrokenInput, run })
  })

  test('with VUE_ENV=server', () => {
    expectSameAsReference({ env: { NODE_ENV, VUE_ENV: 'server' }, rounds: 200, generate: generateInput, run })
  })
})
