'use strict'
// What hot reload compares between two versions of a component.

const { createHash } = require('crypto')
const { lazyProperty } = require('../core/lazy')

/**
 * @typedef {import('../../types/component').Block} Block
 * @typedef {import('../../types/component').CompiledComponent} CompiledComponent
 */

/** @param {string[]} texts */
const digest = (...texts) =>
  texts
    .reduce((hash, text) => hash.update(text), createHash('sha1'))
    .digest('hex')
    .slice(0, 16)

const withSource = lazyProperty('source', (/** @type {{ text: string }} */ file) => digest(file.text))

/** @param {Block | undefined} block */
const textOf = block => JSON.stringify(block && [block.tag, block.attrs, block.content])

/**
 * `script` covers all that an instance takes from the component when it is made.
 * @param {object} compiled
 * @param {import('./component').Component} compiled.component
 * @param {import('./steps/script').Script | undefined} compiled.script
 * @returns {import('../../types/component').Signature}
 */
function signatureOf({ component: { blocks, descriptor, file, isScoped }, script: compiled }) {
  const { script, setup, template, styles, customBlocks } = blocks
  // The code of <script setup> also has the imports that the template uses, and imported types.
  const code = setup && compiled ? compiled.code : script ? script.content : ''
  const shape = [script && script.attrs, template && template.attrs, isScoped]
  const cssModules = styles.map(style => style.attrs.module).filter(Boolean)
  const around = JSON.stringify([shape, cssModules, descriptor.cssVars, customBlocks.map(textOf)])
  return withSource({ script: digest(around, code.trim()) }, file)
}

/**
 * @param {Block[]} before
 * @param {Block[]} after
 */
const changedIndexes = (before, after) =>
  after
    .filter(block => textOf(block) !== textOf(before.find(old => old.index === block.index)))
    .map(b => b.index)

/**
 * @param {CompiledComponent} before
 * @param {CompiledComponent} after
 * @returns {import('../../types/component').Changes}
 */
function compareComponents(before, after) {
  const script = before.signature.script !== after.signature.script
  const template = textOf(before.template) !== textOf(after.template)
  const requestsOf = (/** @type {CompiledComponent} */ { styles }) =>
    JSON.stringify(styles.map(s => s.request))
  return {
    module: script || template || requestsOf(before) !== requestsOf(after),
    script,
    template,
    styles: changedIndexes(before.styles, after.styles),
    customBlocks: changedIndexes(before.customBlocks, after.customBlocks)
  }
}

module.exports = { compareComponents, signatureOf }
