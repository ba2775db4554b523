'use strict'

const { generateComponent } = require('../../support/component-generator')
const { expectSameAsReference } = require('../../support/differential')
const { MODES } = require('../../support/environment')
const { mutate } = require('../../support/mutate')
const { generateComponentOptions } = require('../../support/options-generator')

const run = (compiler, { source, options }) =>
  compiler.parseComponent(source, { ...options, corrections: false })

const whole = random => ({ source: generateComponent(random), options: generateComponentOptions(random) })
const broken = random => ({
  source: mutate(random, generateComponent(random)),
  options: generateComponentOptions(random)
})

describe.each(MODES)('parseComponent matches the reference in %s', NODE_ENV => {
  test('on generated files', () => {
    expectSameAsReference({ env: { NODE_ENV }, rounds: 1500, generate: whole, run })
  })

  test('on broken files', () => {
    expectSameAsReference({ env: { NODE_ENV }, rounds: 1500, generate: broken, run })
  })
})
