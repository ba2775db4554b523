'use strict'
// What can be wrong with a component's script blocks before their code is read.

/**
 * @param {import('../../core/objects').Dictionary} descriptor
 * @returns {import('./job').Fault | undefined}
 */
function languageFault({ source, script, scriptSetup }) {
  if (!script || !scriptSetup || (script.lang || 'js') === (scriptSetup.lang || 'js')) return undefined
  const msg = '<script> and <script setup> must have the same language type. Give both the same `lang`.'
  return { msg, start: Math.max(0, source.lastIndexOf('<', scriptSetup.start - 1)), end: scriptSetup.start }
}

const NO_SCRIPT = { msg: 'The component contains no <script> tags.', start: 0, end: 0 }

/** @param {import('../../core/objects').Dictionary} descriptor */
const blockFault = descriptor =>
  descriptor.script || descriptor.scriptSetup ? languageFault(descriptor) : NO_SCRIPT

module.exports = { blockFault }
