'use strict'
// What can be wrong with a component's script blocks before their code is read.

/**
 * @param {import('../../core/objects').Dictionary} descriptor
 * @returns {import('./job').Fault | undefined}
 */
function languageFault({ script, scriptSetup }) {
  if (!script || !scriptSetup || (script.lang || 'js') === (scriptSetup.lang || 'js')) return undefined
  const msg = '<script> and <script setup> must have the same language type. Give both the same `lang`.'
  // A descriptor of `parse` does not say where a tag starts.
  const { start, tagStart = start } = scriptSetup
  return { msg, start: tagStart, end: start }
}

const NO_SCRIPT = { msg: 'The component contains no <script> tags.', start: 0, end: 0 }

/** @param {import('../../core/objects').Dictionary} descriptor */
const blockFault = descriptor =>
  descriptor.script || descriptor.scriptSetup ? languageFault(descriptor) : NO_SCRIPT

module.exports = { blockFault }
