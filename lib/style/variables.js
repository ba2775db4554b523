'use strict'
// The expressions of v-bind() in a component's styles.

const { traitsOf } = require('../core/languages')
const { Command, Setting } = require('../core/protocol')
const { readingFlags } = require('../core/reading')
const { listNames } = require('./names')

/**
 * @param {Array<{ content: string, lang?: string }>} styles
 * @param {unknown} [corrections] Vue's reading takes those in the line comments of a preprocessor too
 * @returns {string[]}
 */
function cssVariablesOf(styles, corrections) {
  /** @type {Set<string> | undefined} */
  let found
  for (const { content, lang } of styles) {
    if (!content.includes('v-bind')) continue
    const settings =
      traitsOf(lang).hasLineComments && readingFlags(corrections) ? [Setting.LINE_COMMENTS] : []
    found = found || new Set()
    for (const name of listNames(Command.LIST_CSS_VARIABLES, content, settings)) found.add(name)
  }
  return found ? [...found] : []
}

module.exports = { cssVariablesOf }
