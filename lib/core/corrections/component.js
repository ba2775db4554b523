'use strict'
// The corrections of a .vue file as a whole.

/** @satisfies {Record<string, import('./row').Correction>} */
const COMPONENT = {
  BLOCKS: {
    cause: 'blocks',
    msg: 'Vue misses this block, or does not see where it ends.',
    now: 'It is now read whole.',
    advice: 'Write the tags of blocks in lower case, and keep text that looks like a tag out of them.'
  },
  NEW_ERROR: {
    cause: 'new-error',
    msg: 'With corrections this is an error:',
    now: "By default Vue's result is kept.",
    foundByComparing: true
  }
}

/**
 * Faults of the stock tools. They show only in a build, so a check has no cause for them.
 * @satisfies {Record<string, Pick<import('./row').Correction, 'msg' | 'now'>>}
 */
const IN_BUILDS = {
  SHARED_SCRIPT: {
    msg: 'Another component has the same <script src>, and Vue gives both the template and the scope of the later one.',
    now: 'This one gets a copy of the options.'
  },
  SHARED_SCOPE: {
    msg: 'vue-loader gives this file the scope id of one with the same path nearer to the root, so their styles mix.',
    now: 'It gets an id of its own.'
  },
  HTML_AS_MODULE: {
    msg: 'A rule for HTML files makes JavaScript of this template, which vue-loader then reads as HTML.',
    now: 'The template is compiled as it is written.'
  },
  BARE_DIRECTIVE: {
    msg: 'Under vue-jest, Pug gives a directive without a value its own name as the value.',
    now: 'It has none, as in a build.'
  }
}

module.exports = { COMPONENT, IN_BUILDS }
