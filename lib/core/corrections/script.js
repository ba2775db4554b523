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
    advice: 'Remove lang="js".'
  }
}

module.exports = { SCRIPT }
