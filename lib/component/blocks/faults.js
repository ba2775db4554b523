'use strict'
// What is wrong with a component before any of its blocks is read.

const { traitsOf } = require('../../core/languages')
const { targetOf } = require('../../core/vue/version')
const { indexAt } = require('../../source/lines')
const { cssVariablesOf } = require('../../style/variables')
const { tagOf } = require('./split')

/**
 * @typedef {import('./split').Blocks} Blocks
 * @typedef {{ severity: 'error' | 'tip', msg: string, start: number, end: number }} Fault
 */

/**
 * The splitter reads every block as HTML, so what it finds inside one means nothing.
 * @param {Blocks} blocks
 * @returns {Fault[]}
 */
function faultsBetween({ all, errors, passedOver }) {
  const starts = all.map(block => block.tagStart)
  const misspelt = new Set(passedOver)
  return errors.flatMap(error => {
    const {
      msg,
      start = 0,
      end = start
    } = typeof error === 'string' ? { msg: error, start: 0, end: 0 } : error
    const block = all[indexAt(starts, start)]
    if (block && start >= block.start && start < block.end) return []
    // A stray tag costs the component nothing, and Vue's own tools pass over it.
    const isStray = block && start === block.tagStart && (block.type === 'custom' || misspelt.has(block))
    return { severity: isStray ? 'tip' : 'error', msg, start, end }
  })
}

/**
 * @param {Blocks} blocks
 * @returns {Fault[]}
 */
const misspeltTags = ({ passedOver }) =>
  passedOver.map(block => ({
    severity: 'tip',
    msg: `Vue passes over <${block.tag}>. Write <${block.tag.toLowerCase()}>.`,
    ...tagOf(block)
  }))

/**
 * What only Vue 2.7 can run. On an older Vue it would build, and render something else.
 * @param {Blocks} blocks
 * @param {string | undefined} vueVersion
 * @param {boolean} setsCssVariables
 * @returns {Fault[]}
 */
function newerFeatures({ setup, styles }, vueVersion, setsCssVariables) {
  if (!targetOf(vueVersion).isBefore27) return []
  const binding = setsCssVariables && styles.find(style => cssVariablesOf([style]).length > 0)
  /** @type {Fault[]} */
  const faults = []
  if (setup) faults.push({ severity: 'error', msg: '<script setup> needs Vue 2.7.', ...tagOf(setup) })
  if (binding)
    faults.push({ severity: 'error', msg: 'v-bind() in a style needs Vue 2.7.', ...tagOf(binding) })
  return faults
}

/**
 * The code that sets the variables of v-bind() goes into a script of the component's own file.
 * @param {Blocks} blocks
 * @returns {Fault[]}
 */
function unreachedVariables({ script, styles }) {
  if (script && !script.src && traitsOf(script.lang).isScript) return []
  const binding = styles.find(style => cssVariablesOf([style]).length > 0)
  const msg = 'Nothing sets the v-bind() of this style. That takes JavaScript or TypeScript in the same file.'
  return binding ? [{ severity: 'tip', msg, ...tagOf(binding) }] : []
}

module.exports = { faultsBetween, misspeltTags, newerFeatures, unreachedVariables }
