'use strict'
// Reports what is wrong with a component outside its blocks.

const { diagnosticAt } = require('../../source/diagnostic')

/** It costs the component nothing, and Vue's own tools pass over it. */
const STRAY_TAG = /^tag <(?!(template|script|style)>)/
const MISSPELT = /^(template|script|style)$/i

/** @param {import('./component').Component} component */
function reportSplit(component) {
  const { script, template, styles, customBlocks } = component.blocks
  const blocks = [script, template, ...styles, ...customBlocks]
  for (const error of component.descriptor.errors) {
    const { msg = String(error), start = 0, end } = error
    // The splitter reads every block as HTML. A template's faults are found again when it is compiled.
    if (blocks.some(block => block && block.start <= start && start < block.end)) continue
    const list = STRAY_TAG.test(msg) ? component.tips : component.errors
    list.push(diagnosticAt(component.file, { start, end: end === undefined ? start : end }, msg))
  }
  // The splitter files a block under its tag as it is written.
  for (const tag of Object.keys(component.descriptor)) {
    if (!MISSPELT.test(tag) || tag === tag.toLowerCase()) continue
    const range = component.tagOf({ tag, start: component.descriptor[tag].start })
    const msg = `Vue passes over <${tag}>. Write <${tag.toLowerCase()}>.`
    component.tips.push(diagnosticAt(component.file, range, msg))
  }
}

module.exports = { reportSplit }
