'use strict'
// The names that a component's template would read from <script setup>.

const { Command, Flag } = require('../../core/protocol')
const { isTypeScript } = require('./dialect')
const { ScriptJob } = require('./job')

/**
 * @param {any} descriptor
 * @returns {{ start: number, end: number } | undefined} undefined unless the file holds a template in HTML
 */
const htmlTemplateOf = ({ template }) => (template && !template.src && !template.lang ? template : undefined)

/**
 * @param {any} descriptor with <script setup>
 * @returns {Set<string> | undefined} undefined if they cannot be known
 */
function namesInTemplate(descriptor) {
  const range = htmlTemplateOf(descriptor)
  if (!range) return undefined
  const flags = isTypeScript(descriptor.scriptSetup.lang) ? Flag.TYPESCRIPT : 0
  const job = new ScriptJob(descriptor.source.slice(range.start, range.end), flags)
  return job.run(Command.LIST_TEMPLATE_NAMES, []) ? new Set(job.names) : undefined
}

module.exports = { namesInTemplate, htmlTemplateOf }
