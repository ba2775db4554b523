'use strict'
// What a user can do about a warning, short of turning `corrections` on.

const ADVICE = new Map([
  ['interpolation', 'Move the expression into a computed property.'],
  ['filter', 'Move the value into a computed property, and put no space between a filter and its "(".'],
  ['comma', 'Put the expression in parentheses.'],
  ['v-for', 'Put a space on each side of "in" or "of", and keep those words out of the aliases.'],
  ['v-model', 'Write the target as a plain path, such as a.b or a[b].'],
  ['comment', 'Move the comment out of the expression.'],
  ['handler', 'Move the code into a method, and name that method here.'],
  ['handler-result', 'If the call is asynchronous, move it into a method that returns it.'],
  ['character-reference', 'Write the character itself, and put a space after an "&" that is an operator.'],
  ['line-ends', 'Save the file with line feeds alone.'],
  ['newline', 'Bind the text with :value or v-text.'],
  ['special-space', 'Use a plain space. In text, write &nbsp; or the like if the special one is meant.'],
  ['style', 'Put each declaration on one line, or bind the style with :style.'],
  ['name', 'Bind it with v-bind and an object.'],
  [
    'slot-update',
    'If another branch or pass can reuse this component with other slots, give each its own key.'
  ],
  ['slot-branch', 'Write the slots with v-slot, or move the v-if chain inside one slot.'],
  ['slot-lost', 'Join the loops or the conditions into one, or give the aliases other names.'],
  ['loop-branch', 'Put the v-for on a <template> around the whole v-if chain.'],
  ['v-once', 'Put v-once on an element, such as a <span>, in place of the <template>.'],
  ['ssr-attribute', 'Bind the value with v-bind, and a dynamic name with v-bind and an object.'],
  ['ssr-style', 'Move the style into a class, or hide the element with v-if.'],
  ['blocks', 'Write the tags of blocks in lower case, and keep text that looks like a tag out of them.']
])

/** @param {string | undefined} cause */
const adviceOn = cause => ADVICE.get(String(cause))

module.exports = { adviceOn }
