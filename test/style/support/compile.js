'use strict'

const stock = require('vue/compiler-sfc')
const ours = require('../../../compiler-sfc')

const optionsFor = (source, options) => ({ source, filename: '/app/A.vue', id: 'data-v-1', ...options })

const compile = (source, options) => ours.compileStyle(optionsFor(source, options))
const compileWithVue = (source, options) => stock.compileStyle(optionsFor(source, options))

function codeOf(source, options) {
  const { code, errors } = compile(source, options)
  expect(errors).toEqual([])
  return code.replaceAll('[data-v-1]', '[id]')
}

const compileAsVue = (source, options) => compile(source, { ...options, corrections: false })

module.exports = { codeOf, compile, compileAsVue, compileWithVue, optionsFor }
