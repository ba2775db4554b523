'use strict'
// A component's blocks in the form that the jobs on its scripts take.

const { cssVariablesOf } = require('../../style/variables')

/** @typedef {import('../../../types/component').Block} Block */

/**
 * Vue treats a script that says `lang="js"` otherwise than one that says nothing.
 * @param {Block | undefined} block
 */
function described(block) {
  if (!block) return null
  const { lang, attrs, content, start, end, tagStart } = block
  return { lang: typeof attrs.lang === 'string' ? lang : undefined, content, start, end, tagStart }
}

/**
 * @param {import('../../source/source-file').SourceFile} file
 * @param {import('../blocks/split').Blocks} blocks
 * @param {unknown} corrections
 */
const descriptorOf = (file, { plain, setup, template, styles }, corrections) => ({
  source: file.text,
  filename: file.name,
  script: described(plain),
  scriptSetup: described(setup),
  template:
    setup && template && !template.src && template.lang === 'html'
      ? { start: template.start, end: template.end }
      : null,
  cssVars: cssVariablesOf(styles, corrections)
})

module.exports = { descriptorOf }
