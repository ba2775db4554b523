'use strict'
// Loaders that we know by name, and lists of steps. As in a rule, the last step of a chain runs first.

const { isFrom } = require('../rules/uses')

/** @typedef {import('../rules/rule-set').Step} Step */

/** @param {string} name */
function stepsFrom(name) {
  const test = isFrom(name)
  return (/** @type {Step} */ step) => test(step.use)
}

const Is = {
  accelerator: stepsFrom('cache-loader|thread-loader'),
  babel: stepsFrom('babel-loader'),
  esbuild: stepsFrom('esbuild-loader'),
  swc: stepsFrom('swc-loader'),
  cssLoader: stepsFrom('css-loader'),
  linter: stepsFrom('eslint-loader'),
  threadLoader: stepsFrom('thread-loader'),
  vuetify: stepsFrom('vuetify-loader')
}

/**
 * @param {Step[]} steps
 * @param {Step[]} others
 */
const minus = (steps, others) => steps.filter(step => !others.includes(step))

/**
 * @param {Step[]} steps
 * @param {Step[]} others
 */
const areSame = (steps, others) => steps.length === others.length && !minus(steps, others).length

/** @param {Step[]} steps */
const inOrder = steps =>
  ['post', undefined, 'pre'].flatMap(stage => steps.filter(step => step.enforce === stage))

/**
 * @param {Step[]} steps
 * @param {import('../own-steps').OwnSteps} own
 */
const runnable = (steps, own) =>
  inOrder(own.runInThreads ? steps : steps.filter(step => !Is.threadLoader(step)))

module.exports = { Is, areSame, inOrder, minus, runnable }
