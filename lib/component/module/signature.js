'use strict'
// What hot reload compares between two versions of a component.

const { createHash } = require('crypto')

/**
 * @typedef {import('../../../types/component').Block} Block
 * @typedef {import('../../../types/component').CompiledComponent} CompiledComponent
 */

/** @param {string} text */
const digest = text => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** @param {Block | undefined} block */
const textOf = block => JSON.stringify(block && [block.tag, block.attrs, block.content])

/**
 * `script` covers all that an instance takes from the component when it is made.
 * @param {import('./component').Component} component
 * @param {string} compiledScript it has the imports that the template uses, imported types and CSS variables
 */
function signatureOf({ blocks, file, isScoped }, compiledScript) {
  const { script, template, styles, customBlocks } = blocks
  const shape = [script && script.attrs, template && template.attrs, isScoped]
  const cssModules = styles.map(style => style.attrs.module).filter(Boolean)
  return {
    script: digest(JSON.stringify([compiledScript.trim(), shape, cssModules, customBlocks.map(textOf)])),
    get source() {
      return digest(file.text)
    }
  }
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
 * @returns {import('../../../types/component').Changes}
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
