'use strict'
// The corrections of styles.

/** @satisfies {Record<string, import('./row').Correction>} */
const STYLE = {
  SELECTOR_LIST: {
    cause: 'selector-list',
    msg: 'Vue keeps only the first selector of the list in this :deep() or :global().',
    now: 'All of them are kept.',
    advice: 'Give each selector a :deep() or :global() of its own.'
  },
  LONG_SELECTOR_LIST: {
    cause: 'selector-list',
    msg: 'Vue keeps only the first selector of the list in this :deep().',
    now: 'That stays so, as the list is longer than the limit of 256 selectors.'
  },
  NESTED_IN_DEEP: {
    cause: 'nested-in-deep',
    msg: 'Vue scopes this selector although it is nested in a deep rule, so it misses the inside of a child component.',
    advice: 'Write the whole selector in one rule, without nesting.'
  }
}

module.exports = { STYLE }
