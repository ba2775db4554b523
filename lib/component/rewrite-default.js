'use strict'
// rewriteDefault: turns a module's default export into a constant.

const { Command, Setting } = require('../core/protocol')
const { requireString } = require('../template/options')
const { dialectOf, hasPlugin } = require('./script/dialect')
const { ScriptJob } = require('./script/job')

/**
 * @param {string} code
 * @param {string} name
 * @param {unknown[]} [plugins] of Babel's parser; they say which syntax to try first
 */
function rewriteDefault(code, name, plugins) {
  requireString(code, 'code')
  requireString(name, 'name')
  const lang = hasPlugin(plugins, 'typescript') && !hasPlugin(plugins, 'jsx') ? 'ts' : undefined
  const job = new ScriptJob(code, 0)
  job.run(Command.REWRITE_DEFAULT, [Setting.DIALECT, dialectOf(lang, plugins), Setting.DEFAULT_NAME, name])
  if (job.fault) throw new RangeError(job.fault.msg)
  return /** @type {string} */ (job.code)
}

module.exports = { rewriteDefault }
