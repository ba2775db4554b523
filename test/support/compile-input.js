'use strict'
// Inputs for `compile` and `ssrCompile`: a template with the options that it was written for. They ask for Vue's
// reading, which the reference can be held against.

const { mutate } = require('./mutate')
const { generateOptions } = require('./options-generator')
const { generateTemplate } = require('./template-generator')

function generateInput(random) {
  const options = generateOptions(random)
  return { template: generateTemplate(random, options), options: { ...options, corrections: false } }
}

function generateBrokenInput(random) {
  const { template, options } = generateInput(random)
  return { template: mutate(random, template), options }
}

module.exports = { generateBrokenInput, generateInput }
