'use strict'

/** Why `corrections` can change an output. Each has its rows in docs/corrections.md. */
// prettier-ignore
const CAUSES = [
  'interpolation', 'filter', 'comma', 'v-for', 'v-model', 'comment', 'handler', 'handler-result',
  'character-reference', 'line-ends', 'newline', 'special-space', 'style', 'name', 'v-pre', 'slot-update',
  'slot-branch', 'slot-lost', 'loop-branch', 'v-once', 'ssr-attribute', 'ssr-style', 'ssr-content',
  'blocks', 'new-error'
]

module.exports = { CAUSES }
