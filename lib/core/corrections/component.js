'use strict'
// The corrections of a .vue file as a whole.

/** @satisfies {Record<string, import('./row').Correction>} */
const COMPONENT = {
  BLOCKS: {
    cause: 'blocks',
    msg: 'Vue misses this block, or does not see where it ends.',
    advice: 'Write the tags of blocks in lower case, and keep text that looks like a tag out of them.',
    foundByComparing: true
  },
  NEW_ERROR: { cause: 'new-error', msg: 'With corrections this is an error:', foundByComparing: true }
}

module.exports = { COMPONENT }
