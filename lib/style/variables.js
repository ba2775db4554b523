'use strict'
// The expressions of v-bind() in a component's styles.

const { Command, Setting } = require('../core/protocol')
const { Session, handlerTable } = require('../core/session')

const HAS_LINE_COMMENTS = /^(s[ac]ss|less|styl(us)?)$/

class VariableSearch extends Session {
  /**
   * @param {string} style
   * @param {Set<string>} found
   */
  constructor(style, found) {
    super(style, 0, HANDLERS)
    this.found = found
  }
}

const HANDLERS = handlerTable({ NAME: (/** @type {VariableSearch} */ job) => job.found.add(job.string()) })

/**
 * @param {Array<{ content: string, lang?: string }>} styles
 * @returns {string[]}
 */
function cssVariablesOf(styles) {
  /** @type {Set<string> | undefined} */
  let found
  for (const { content, lang = '' } of styles) {
    if (!content.includes('v-bind')) continue
    const settings = HAS_LINE_COMMENTS.test(lang) ? [Setting.LINE_COMMENTS] : []
    new VariableSearch(content, found || (found = new Set())).run(Command.LIST_CSS_VARIABLES, settings)
  }
  return found ? [...found] : []
}

module.exports = { cssVariablesOf }
