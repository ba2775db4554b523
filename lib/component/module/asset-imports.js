'use strict'
// Turns the `require('literal')` calls of render code into imports, for tools that know only ES modules.

const { requireUnbundled } = require('../../core/installation')
const { applyEdits } = require('../../source/edits')

/** @typedef {import('../../source/edits').Module} Module */

/**
 * @param {Module} module
 * @param {string} prefix of the names to declare
 * @returns {Module}
 */
function withAssetImports(module, prefix) {
  if (!/\brequire\s*\(/.test(module.code)) return module
  /** @type {any[]} */
  const tokens = []
  requireUnbundled('acorn').parse(module.code, { ecmaVersion: 'latest', onToken: tokens })
  const labelAt = (/** @type {number} */ index) => tokens[index] && tokens[index].type.label
  /** @type {Map<string, string>} */
  const names = new Map()
  const edits = tokens.flatMap(({ value, start }, index) => {
    if (value !== 'require' || /^\??\.$/.test(labelAt(index - 1))) return []
    if ([0, 1, 2, 3].map(step => labelAt(index + step)).join(' ') !== 'name ( string )') return []
    const request = tokens[index + 2].value
    const text = names.get(request) || `${prefix}asset${names.size}`
    names.set(request, text)
    return [{ start, end: tokens[index + 3].end, text }]
  })
  const { code, map } = applyEdits(module, edits)
  const imports = Array.from(names, ([request, name]) => `\nimport ${name} from ${JSON.stringify(request)}`)
  return { code: code + imports.join(''), map }
}

module.exports = { withAssetImports }
