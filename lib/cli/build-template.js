'use strict'
// What `vtcn compile` makes of a template.

const { printable } = require('../source/printable')
const { mapOntoFile } = require('../source/source-map')
const { compilerOptionsOf } = require('./arguments')
const { loadHtml } = require('./template-input')
const { filesOf, mapText } = require('./maps')
const { compileToModule } = require('./render-code')

const SCRIPT_SETUP =
  'This module cannot see the variables of <script setup>. If the template uses any, add --component.'

/** @param {{ code: string, map?: { sources: string[] } }} module */
function withInlineMap({ code, map }) {
  const text = process.stdout.isTTY ? printable(code) : code
  if (!map) return text
  const encoded = Buffer.from(mapText(map, '.')).toString('base64')
  return `${text}//# sourceMappingURL=data:application/json;charset=utf-8;base64,${encoded}\n`
}

/** @type {import('./compile').Builder} */
function buildTemplate(file, input, flags, report) {
  const options = compilerOptionsOf(flags)
  const mayLackTemplate = input.isFound && 'out-dir' in flags
  const template = loadHtml(file, { ...options, mayLackTemplate }, report)
  if (!template) return undefined
  const { code, map, findings } = compileToModule(template, options, flags)
  if (template.hasScriptSetup) report.add(template.finding('warning', { msg: SCRIPT_SETUP }))
  for (const finding of findings) report.add(finding)
  if (code === undefined) return undefined
  const module = { code, map: map && mapOntoFile(map.mappings, template.origin) }
  return { text: () => withInlineMap(module), files: base => filesOf(`${base}.js`, module) }
}

module.exports = { buildTemplate }
