'use strict'
// The corrections of scripts.

/** @satisfies {Record<string, import('./row').Correction>} */
const SCRIPT = {
  LOST_PROPS: {
    cause: 'lost-props',
    msg: 'Vue declares only some props of this type: it skips bases, quoted keys, mapped keys and merged interfaces.',
    now: 'All of them are declared.',
    advice: 'List every prop in one interface, under a name without quotes.'
  },
  UNREAD_PROPS: {
    cause: 'lost-props',
    msg: 'Vue declares only the props that this type lists itself, and the rest of it cannot be read.',
    now: 'Any others stay attributes. `vtcn check` gives the reason.'
  },
  LOST_DEFAULT: {
    cause: 'lost-props',
    msg: 'Vue drops this default, because its key has quotes.',
    now: 'It is kept.'
  },
  PROP_TYPE: {
    cause: 'prop-type',
    msg: 'Vue does not follow the type of this prop, so it casts a boolean or calls a default differently.',
    now: 'The type is followed.',
    advice: 'Write "boolean" or the function type out in the prop itself.'
  },
  CSS_VARIABLES: {
    cause: 'css-variables',
    msg: 'Vue does not set the variables of v-bind() for a script with lang="js".',
    now: 'They are set.',
    advice: 'Export an object of options from a script without lang="js", and bind plain names.'
  },
  CONSTRUCTOR_VARIABLES: {
    cause: 'css-variables',
    msg: 'Vue does not set the variables of v-bind() for a component that is a class or a constructor.',
    now: 'They are set.'
  },
  MACRO: {
    cause: 'macro',
    msg: 'Vue 2 does not know this macro, so the component throws when it is created.',
    now: 'It now works as in Vue 3.',
    advice: 'Put the options in a plain <script>, and get the slots from useSlots().'
  },
  COPIED_LET: {
    cause: 'copied-let',
    msg: 'Vue gives the template a copy of this variable, so neither sees what the other assigns.',
    advice: 'Declare it with const, and hold a value that changes in a ref.'
  }
}

module.exports = { SCRIPT }
