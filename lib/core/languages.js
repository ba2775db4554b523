'use strict'
// What we know of each language that a block may have. The core decides which one that is.

const { Language } = require('./protocol')

/**
 * @typedef {object} Traits
 * @property {boolean} [isPug]
 * @property {boolean} [isScript] one that the core reads
 * @property {boolean} [isTypeScript]
 * @property {boolean} [isStyle]
 * @property {boolean} [needsPreprocessor] of a style
 * @property {boolean} [hasLineComments]
 * @property {boolean} [ignoresIndentation]
 */

const CSS = { isStyle: true, ignoresIndentation: true }
const PREPROCESSED = { isStyle: true, needsPreprocessor: true, hasLineComments: true }

/** @type {Record<keyof typeof Language, Traits>} */
const TRAITS = {
  OTHER: {},
  HTML: {},
  PUG: { isPug: true },
  JADE: { isPug: true },
  JS: { isScript: true },
  JSX: { isScript: true },
  TS: { isScript: true, isTypeScript: true },
  TSX: { isScript: true, isTypeScript: true },
  CSS,
  POSTCSS: CSS,
  PCSS: CSS,
  SCSS: { ...PREPROCESSED, ignoresIndentation: true },
  LESS: { ...PREPROCESSED, ignoresIndentation: true },
  SASS: PREPROCESSED,
  STYL: PREPROCESSED,
  STYLUS: PREPROCESSED
}

/** By Language. */
const LANGUAGE_NAMES = Object.keys(Language).map(name => name.toLowerCase())

const BY_NAME = new Map(Object.entries(TRAITS).map(([name, traits]) => [name.toLowerCase(), traits]))

/** @param {string | undefined} lang */
const traitsOf = lang => BY_NAME.get(/** @type {string} */ (lang)) || TRAITS.OTHER

module.exports = { LANGUAGE_NAMES, traitsOf }
