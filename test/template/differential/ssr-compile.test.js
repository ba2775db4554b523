'use strict'

const { generateBrokenInput, generateInput } = require('../../support/compile-input')
const { expectSameAsReference } = require('../../support/differential')
const { MODES } = require('../../support/environment')

const run = (compiler, { template, options }) => compiler.ssrCompile(template, options)

describe.each(MODES)('ssrCompile matches the reference in %s', NODE_ENV => {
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
