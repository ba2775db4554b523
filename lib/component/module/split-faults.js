'use strict'
// Reports what is wrong with a component outside its blocks.

const { diagnosticAt } = require('../../source/diagnostic')

/** It costs the component nothing, and Vue's own tools pass over it. */
const STRAY_TAG = /^tag <(?!(template|script|style)>)/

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
  for (const block of customBlocks.filter(({ tag }) => /^(template|script|style)$/i.test(tag))) {
    const msg = `<${block.tag}> is a custom block to Vue. Write <${block.tag.toLowerCase()}>.`
    component.tips.push(diagnosticAt(component.file, component.tagOf(block), msg))
  }
}

module.exports = { reportSplit }
