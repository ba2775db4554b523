'use strict'
// Where the run-time helpers are, for the integrations.

const fs = require('fs')
const { inPackage } = require('../../core/installation')

/** Both are CommonJS. */
const RUNTIME = {
  normalize: inPackage('lib/component/runtime/normalize.js'),
  hot: inPackage('lib/component/runtime/hot.js')
}

/**
 * The text of a helper as an ES module, for a tool that serves files to a browser as they are.
 * @param {keyof typeof RUNTIME} name
 */
function runtimeAsEsModule(name) {
  const text = fs.readFileSync(RUNTIME[name], 'utf8')
  return text
    .replace(/^exports\.(\w+) = \1$/gm, 'export { $1 }')
    .replace(/^exports\.(\w+) =/gm, 'export var $1 =')
}

module.exports = { RUNTIME, runtimeAsEsModule }
