'use strict'
// Every correction: its cause, which docs/corrections.md explains and `vtcn --ignore` takes, and what Vue does.
// `npm run generate` gives the core a VTC_FIX_ number for each.

const CORRECTIONS = {
  INTERPOLATION: [
    'interpolation',
    'Vue ends this interpolation too early, at a "<", a line break or a closing delimiter that is part of the expression.'
  ],
  SPACE_IN_CODE: ['interpolation', 'Vue condenses the whitespace inside a literal of this expression.'],
  FILTERS: ['filter', 'Vue misreads the filters of this expression.'],
  COMMA: ['comma', 'Vue writes invalid code for the comma operator in this binding.'],
  LOOP: ['v-for', 'Vue splits this v-for in the wrong place.'],
  MODEL: ['v-model', 'Vue splits this target into object and key in the wrong place.'],
  COMMENT: ['comment', 'Vue takes this comment for part of the code around it.'],
  HANDLER: ['handler', 'Vue misjudges whether this handler is a function to call or statements to run.'],
  CALL: [
    'handler-result',
    'Vue does not return the value of this call, so a rejected promise never reaches the error handler.'
  ],
  MODIFIERS: ['handler', 'Vue writes invalid code for .exact with all four keys.'],
  REFERENCE: ['character-reference', 'Vue leaves a character reference in this attribute undecoded.'],
  REFERENCE_IN_CODE: ['character-reference', 'Vue decodes part of this expression as a character reference.'],
  NEWLINE: ['newline', 'Vue drops a line break here that HTML keeps.'],
  NEWLINE_AFTER: [
    'newline',
    'Vue skips the line break after this self-closed tag, so that the indentation becomes a space where whitespace would be condensed away, or a lone line break is lost.'
  ],
  NESTED_PRE: ['newline', 'Vue stops keeping the whitespace of the outer <pre> where this one ends.'],
  TEXTAREA: ['newline', 'Vue condenses the whitespace in the value of this <textarea>.'],
  PRE_SPACE: ['newline', 'Vue condenses the whitespace of this preformatted text.'],
  SPACE: ['special-space', 'Vue treats a non-breaking or other special space here as whitespace.'],
  STYLE: ['style', 'Vue splits this static style differently from CSS.'],
  NAME: ['name', 'Vue writes this name into the render code without escaping it.'],
  PRE: ['v-pre', 'Vue compiles this although it is under v-pre.'],
  SLOT_UPDATE: ['slot-update', 'Vue may keep stale scoped slots here when its parent renders again.'],
  SLOT_BRANCH: [
    'slot-branch',
    'Vue drops this branch of a slot-scope chain, or renders it in the slot of the first.'
  ],
  SLOT_NAMESAKE: ['slot-lost', "Vue drops an earlier slot, because its name is spelled as this one's is."],
  LOOP_BRANCH: [
    'loop-branch',
    'Vue renders "undefined" if this branch of a looped element gives several nodes.'
  ],
  ONCE_TEXT: ['v-once', 'Vue joins the text of this v-once with the text beside it, and then updates it.'],
  SSR_ATTRIBUTE: [
    'ssr-attribute',
    "On the server, Vue writes an attribute's value here unescaped or altered."
  ],
  SSR_DYNAMIC_NAME: ['ssr-attribute', 'On the server, Vue leaves out an attribute with a dynamic name.'],
  SSR_STYLE: ['ssr-style', 'On the server, Vue writes this static style in a form that changes its meaning.'],
  SSR_SHOW: ['ssr-style', 'On the server, this v-show erases any "display" in the element\'s style.'],
  SSR_CONTENT: [
    'ssr-content',
    'On the server, Vue writes this content so that a browser reads it differently.'
  ],
  SSR_EMPTY: ['ssr-content', 'On the server, Vue writes broken code for this empty <template>.']
}

module.exports = { CORRECTIONS }
