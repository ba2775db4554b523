'use strict'
// Loaders that we know by their package, and lists of steps. As in a rule, the last step of a chain runs first.

/** @typedef {import('../rules/rule-set').Step} Step */

/** @param {string[]} names */
const stepsFrom =
  (...names) =>
  (/** @type {Step} */ step) =>
    names.includes(String(step.name))

const Is = {
  accelerator: stepsFrom('cache-loader', 'thread-loader'),
  babel: stepsFrom('babel-loader'),
  esbuild: stepsFrom('esbuild-loader'),
  swc: stepsFrom('swc-loader'),
  cssLoader: stepsFrom('css-loader'),
  linter: stepsFrom('eslint-loader'),
  discarding: stepsFrom('null-loader', 'ignore-loader'),
  threadLoader: stepsFrom('thread-loader'),
  vuetify: stepsFrom('vuetify-loader')
}

/**
 * @param {Step[]} steps
 * @param {Step} step
 */
const has = (steps, { key }) => steps.some(step => step.key === key)

/**
 * @param {Step[]} steps
 * @param {Step[]} others
 */
const minus = (steps, others) => steps.filter(step => !has(others, step))

/** @param {Step[]} steps */
const distinct = steps => steps.filter((step, index) => !has(steps.slice(0, index), step))

/**
 * @param {Step[]} steps
 * @param {Step[]} others
 */
const areSame = (steps, others) =>
  steps.length === others.length && steps.every((step, index) => step.key === others[index].key)

/** @param {Step[]} steps */
const inOrder = steps =>
  ['post', undefined, 'pre'].flatMap(stage => steps.filter(step => step.enforce === stage))

/**
 * @param {Step[]} steps
 * @param {import('../own-steps').OwnSteps} own
 */
const runnable = (steps, own) =>
  inOrder(own.runInThreads ? steps : steps.filter(step => !Is.threadLoader(step)))

module.exports = { Is, areSame, distinct, has, inOrder, minus, runnable }
