'use strict'
// The corrections of scripts.

/** @satisfies {Record<string, import('./row').Correction>} */
const SCRIPT = {
  LOST_PROPS: {
    cause: 'lost-props',
    msg: 'Vue declares only some props of this type: it skips bases, quoted keys, mapped keys and merged interfaces.',
    advice: 'List every prop in one interface, under a name without quotes.'
  },
  LOST_DEFAULT: {
    cause: 'lost-props',
    msg: 'Vue drops this default, because its key has quotes.'
  },
  PROP_TYPE: {
    cause: 'prop-type',
    msg: 'Vue does not follow the type of this prop, so it casts a boolean or calls a default differently.',
    advice: 'Write "boolean" or the function type out in the prop itself.'
  },
  CSS_VARIABLES: {
    cause: 'css-variables',
    msg: 'Vue does not set the variables of v-bind() for a script with lang="js".',
    advice: 'Remove lang="js".'
  }
}

module.exports = { SCRIPT }
