'use strict'
// The helpers that run in the app, as virtual modules, and the code that calls the one for hot reload.

const fs = require('fs')
const { RUNTIME } = require('../../component/runtime')

const PREFIX = '\0vue-template-compiler-native/'
// eslint-disable-next-line no-control-regex -- it marks a module as virtual
const RUNTIME_ID = /^\x00vue-template-compiler-native\/(normalize|hot|memoize)$/
const NORMALIZE_ID = `${PREFIX}normalize`
const MEMOIZE_ID = `${PREFIX}memoize`

/** @param {string} id one that RUNTIME_ID matches */
const loadRuntime = id =>
  fs.readFileSync(RUNTIME[/** @type {keyof RUNTIME} */ (id.slice(PREFIX.length))].esModule, 'utf8')

/**
 * A module that runs again with the same `edits` does so because something that it imports has changed.
 * @param {import('../../../types/component').ComponentOutline} outline
 * @param {number} edits
 */
function hotReloadCode({ id, names, signature }, edits) {
  const update = `${names.prefix}update`
  const facts = [
    `script: ${JSON.stringify(signature.script)}`,
    `hasNewImports: import.meta.hot.data.edits === ${edits}`,
    'updateImporters: () => import.meta.hot.invalidate()',
    'reload: () => { location.reload() }'
  ]
  return [
    `import { update as ${update} } from ${JSON.stringify(`${PREFIX}hot`)}`,
    'import.meta.hot.accept()',
    `${update}(${JSON.stringify(id)}, ${names.component}, { ${facts.join(', ')} })`,
    `import.meta.hot.data.edits = ${edits}`
  ].join('\n')
}

module.exports = { MEMOIZE_ID, NORMALIZE_ID, RUNTIME_ID, hotReloadCode, loadRuntime }
