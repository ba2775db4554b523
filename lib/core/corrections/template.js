'use strict'
// The corrections of templates.

/** @satisfies {Record<string, import('./row').Correction>} */
const TEMPLATE = {
  INTERPOLATION: {
    cause: 'interpolation',
    msg: 'Vue ends this interpolation too early, at a "<", a line break or a closing delimiter that is part of the expression.',
    now: 'It is now read to its end.',
    advice: 'Move the expression into a computed property.'
  },
  SPACE_IN_CODE: {
    cause: 'interpolation',
    msg: 'Vue condenses the whitespace inside a literal of this expression.',
    now: 'It is now kept.'
  },
  FILTERS: {
    cause: 'filter',
    msg: 'Vue misreads the filters of this expression.',
    now: 'They are now read as they are written.',
    advice: 'Move the value into a computed property, and put no space between a filter and its "(".'
  },
  COMMA: {
    cause: 'comma',
    msg: 'Vue writes invalid code for the comma operator in this binding.',
    now: 'It now gets parentheses.',
    advice: 'Put the expression in parentheses.'
  },
  LOOP: {
    cause: 'v-for',
    msg: 'Vue splits this v-for in the wrong place.',
    now: 'It is now split after its aliases.',
    advice: 'Put a space on each side of "in" or "of", and keep those words out of the aliases.'
  },
  MODEL: {
    cause: 'v-model',
    msg: 'Vue splits this target into object and key in the wrong place.',
    now: 'It is now split at its last key.',
    advice: 'Write the target as a plain path, such as a.b or a[b].'
  },
  COMMENT: {
    cause: 'comment',
    msg: 'Vue takes this comment for part of the code around it.',
    now: 'It is now left out.',
    advice: 'Move the comment out of the expression.'
  },
  HANDLER: {
    cause: 'handler',
    msg: 'Vue misjudges whether this handler is a function to call or statements to run.',
    now: 'A function is now called with the event, and anything else is run.',
    advice: 'Move the code into a method, and name that method here.'
  },
  CALL: {
    cause: 'handler-result',
    msg: 'Vue does not return the value of this call, so a rejected promise never reaches the error handler.',
    advice: 'If the call is asynchronous, move it into a method that returns it.'
  },
  MODIFIERS: {
    cause: 'handler',
    msg: 'Vue writes invalid code for .exact with all four keys.',
    now: 'The handler now runs when all four are held.'
  },
  REFERENCE: {
    cause: 'character-reference',
    msg: 'Vue leaves a character reference in this attribute undecoded.',
    advice: 'Write the character itself, and put a space after an "&" that is an operator.'
  },
  REFERENCE_IN_CODE: {
    cause: 'character-reference',
    msg: 'Vue decodes part of this expression as a character reference.'
  },
  LINE_ENDS: {
    cause: 'line-ends',
    msg: 'Vue keeps the carriage returns of this template, which HTML turns into line feeds.',
    advice: 'Save the file with line feeds alone.',
    foundByComparing: true
  },
  NEWLINE: {
    cause: 'newline',
    msg: 'Vue drops a line break here that HTML keeps.',
    advice: 'Bind the text with :value or v-text.'
  },
  NEWLINE_AFTER: {
    cause: 'newline',
    msg: 'Vue skips the line break after this self-closed tag, so that the indentation becomes a space where whitespace would be condensed away, or a lone line break is lost.'
  },
  NESTED_PRE: {
    cause: 'newline',
    msg: 'Vue stops keeping the whitespace of the outer <pre> where this one ends.'
  },
  TEXTAREA: { cause: 'newline', msg: 'Vue condenses the whitespace in the value of this <textarea>.' },
  PRE_SPACE: { cause: 'newline', msg: 'Vue condenses the whitespace of this preformatted text.' },
  SPACE: {
    cause: 'special-space',
    msg: 'Vue treats a non-breaking or other special space here as whitespace.',
    advice: 'Use a plain space. In text, write &nbsp; or the like if the special one is meant.'
  },
  STYLE: {
    cause: 'style',
    msg: 'Vue splits this static style differently from CSS.',
    now: 'It is now split as CSS is.',
    advice: 'Put each declaration on one line, or bind the style with :style.'
  },
  NAME: {
    cause: 'name',
    msg: 'Vue writes this name into the render code without escaping it.',
    now: 'It is now escaped.',
    advice: 'Bind it with v-bind and an object.'
  },
  PRE: { cause: 'v-pre', msg: 'Vue compiles this although it is under v-pre.' },
  SLOT_UPDATE: {
    cause: 'slot-update',
    msg: 'Vue may keep stale scoped slots here when its parent renders again.',
    now: 'The component now renders again with its parent.',
    advice: 'If another branch or pass can reuse this component with other slots, give each its own key.'
  },
  SLOT_RIVAL: {
    cause: 'slot-update',
    msg: 'Vue keeps stale scoped slots when this component takes the place of its like in another branch.',
    now: 'It now renders again then.'
  },
  SLOT_BRANCH: {
    cause: 'slot-branch',
    msg: 'Vue drops this branch of a slot-scope chain, or renders it in the slot of the first.',
    now: 'It now renders in its own slot.',
    advice: 'Write the slots with v-slot, or move the v-if chain inside one slot.'
  },
  SLOT_NAMESAKE: {
    cause: 'slot-lost',
    msg: "Vue drops an earlier slot, because its name is spelled as this one's is.",
    now: 'Both are now passed, and the last that is there wins.',
    advice: 'Join the loops or the conditions into one, or give the aliases other names.'
  },
  LOOP_BRANCH: {
    cause: 'loop-branch',
    msg: 'Vue renders "undefined" if this branch of a looped element gives several nodes.',
    now: 'They are now rendered.',
    advice: 'Put the v-for on a <template> around the whole v-if chain.'
  },
  ONCE_TEXT: {
    cause: 'v-once',
    msg: 'Vue joins the text of this v-once with the text beside it, and then updates it.',
    advice: 'Put v-once on an element, such as a <span>, in place of the <template>.'
  },
  TAG: {
    cause: 'tag',
    msg: 'Vue takes this tag for a variable of <script setup> that holds a ref or state.',
    now: 'It now names the component.',
    advice: 'Write the tag as the component is spelled, or give the variable another name.'
  },
  DOUBTFUL_TAG: {
    cause: 'tag',
    msg: 'This tag fits two variables of <script setup>, and Vue takes the one with a small initial.',
    now: 'That is kept. Write the tag with a capital if the other is meant.'
  },
  SSR_ATTRIBUTE: {
    cause: 'ssr-attribute',
    msg: "On the server, Vue writes an attribute's value here unescaped or altered.",
    now: 'A browser now reads the value that the client sets.',
    advice: 'Bind the value with v-bind, and a dynamic name with v-bind and an object.'
  },
  SSR_DYNAMIC_NAME: {
    cause: 'ssr-attribute',
    msg: 'On the server, Vue leaves out an attribute with a dynamic name.',
    now: 'It is now written.'
  },
  SSR_STYLE: {
    cause: 'ssr-style',
    msg: 'On the server, Vue writes this static style in a form that changes its meaning.',
    now: 'It is now written as the client sets it.',
    advice: 'Move the style into a class, or hide the element with v-if.'
  },
  SSR_SHOW: {
    cause: 'ssr-style',
    msg: 'On the server, this v-show erases any "display" in the element\'s style.',
    now: 'It now does so only while it hides the element.'
  },
  SSR_CONTENT: {
    cause: 'ssr-content',
    msg: 'On the server, Vue writes this content so that a browser reads it differently.',
    now: 'A browser now reads what the client renders.'
  },
  SSR_INNER_HTML: {
    cause: 'ssr-content',
    msg: 'On the server, Vue leaves out a bound innerHTML.',
    now: 'That is kept, as the value would stand in the page unescaped. Use v-html if that is meant.'
  },
  SSR_EMPTY: {
    cause: 'ssr-content',
    msg: 'On the server, Vue writes broken code for this empty <template>.',
    now: 'It now renders nothing.'
  }
}

module.exports = { TEMPLATE }
