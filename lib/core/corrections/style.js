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
  STRAY_DEEP: {
    cause: 'deep-marker',
    msg: 'Vue leaves a deep marker in this selector, so that it matches nothing.',
    now: 'The marker is now taken out.',
    advice:
      'Write one deep marker for each selector, outside of other pseudo-classes, and after "&" if it is nested.'
  },
  NESTED_DEEP: {
    cause: 'deep-marker',
    msg: 'Vue demands one more element of the component between the outer rule and this selector.',
    now: 'It now follows the outer rule directly.'
  },
  VARIABLE_NAME: {
    cause: 'css-variables',
    msg: 'In development, Vue gives this v-bind() the variable of a later one.',
    now: 'It gets one of its own.'
  },
  BESIDE_GLOBAL: {
    cause: 'beside-global',
    msg: 'Vue drops all of this selector but the inside of its :global().',
    advice:
      'Put the whole selector inside :global(), or leave :global() out: only the last element is scoped.'
  },
  NESTED_IN_DEEP: {
    cause: 'nested-in-deep',
    msg: 'Vue scopes this selector although it is nested in a deep rule, so it misses the inside of a child component.',
    advice: 'Write the whole selector in one rule, without nesting.'
  }
}

module.exports = { STYLE }
