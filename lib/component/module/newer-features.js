'use strict'
// Refuses what only Vue 2.7 can run. On an older Vue it would build, and render something else.

const { targetOf } = require('../../core/vue/version')

/** @param {import('./component').Component} component */
function reportNewerFeatures(component) {
  const { blocks, descriptor, options } = component
  if (!targetOf(options.vueVersion).isBefore27) return
  if (blocks.script && blocks.script.attrs.setup)
    component.fail(component.tagOf(blocks.script), '<script setup> needs Vue 2.7.')
  // A CommonJS module keeps a plain script as it is written, with no CSS variables.
  if (component.adapter.commonJs) return
  const binding = descriptor.cssVars.length && blocks.styles.find(style => style.content.includes('v-bind'))
  if (binding) component.fail(component.tagOf(binding), 'v-bind() in a style needs Vue 2.7.')
}

module.exports = { reportNewerFeatures }
