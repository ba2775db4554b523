'use strict'
// The names that a component's template would read from <script setup>.

const { Command, Flag } = require('../../core/protocol')
const { isTypeScript } = require('./dialect')
const { ScriptJob } = require('./job')

/**
 * With its own start tag, so that every root counts, as it does for Vue.
 * @param {any} descriptor
 * @returns {{ start: number, end: number } | undefined} undefined unless the file holds a template in HTML
 */
function templateElementOf({ source, template }) {
  if (!template || template.src || template.lang) return undefined
  return { start: Math.max(0, source.lastIndexOf('<', template.start - 1)), end: template.end }
}

/**
 * @param {any} descriptor with <script setup>
 * @returns {Set<string> | undefined} undefined if they cannot be known
 */
function namesInTemplate(descriptor) {
  const range = templateElementOf(descriptor)
  if (!range) return undefined
  const flags = isTypeScript(descriptor.scriptSetup.lang) ? Flag.TYPESCRIPT : 0
  const job = new ScriptJob(descriptor.source.slice(range.start, range.end), flags)
  return job.run(Command.LIST_TEMPLATE_NAMES, []) ? new Set(job.names) : undefined
}

module.exports = { namesInTemplate, templateElementOf }
