'use strict'
// The names that the core finds in a stylesheet.

const { Command } = require('../core/protocol')
const { Session, handlerTable } = require('../core/session')

const HANDLERS = handlerTable({
  NAME: (/** @type {Search} */ job) => job.names.push(job.string()),
  // Past the size limit there are no names. Compiling the style reports it.
  DIAGNOSTIC: (/** @type {Search} */ job) => (job.at = job.end)
})

class Search extends Session {
  /** @param {string} style */
  constructor(style) {
    super(style, 0, HANDLERS)
    /** @type {string[]} */
    this.names = []
  }
}

/**
 * @param {number} command
 * @param {string} style
 * @param {import('../core/session').Settings} settings
 */
function listNames(command, style, settings) {
  const job = new Search(style)
  job.run(command, settings)
  return job.names
}

/**
 * The classes that its selectors name.
 * @param {string} css
 */
const classNames = css => listNames(Command.LIST_CLASS_NAMES, css, [])

module.exports = { classNames, listNames }
