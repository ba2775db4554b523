'use strict'
// The names that a component's template would read from <script setup>.

const { Command, Flag } = require('../../core/protocol')
const { isTypeScript } = require('./dialect')
const { ScriptJob } = require('./job')

/** @param {any} template a block */
const isPlainHtml = template => Boolean(template) && !template.src && !template.lang

/**
 * @param {any} descriptor with <script setup>
 * @returns {Set<string> | undefined} undefined if they cannot be known
 */
function namesInTemplate({ template, scriptSetup }) {
  if (!isPlainHtml(template)) return undefined
  const job = new ScriptJob(template.content, isTypeScript(scriptSetup.lang) ? Flag.TYPESCRIPT : 0)
  return job.run(Command.LIST_TEMPLATE_NAMES, []) ? new Set(job.names) : undefined
}

module.exports = { isPlainHtml, namesInTemplate }
