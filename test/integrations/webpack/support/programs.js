'use strict'
// Compares code as programs, whatever its layout.

const { parse } = require('acorn')

const LAYOUT = new Set(['start', 'end', 'raw'])

function programOf(code) {
  const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
  return JSON.stringify(tree, (key, value) =>
    LAYOUT.has(key) ? undefined : typeof value === 'bigint' ? `${value}n` : value
  )
}

const programsOf = templates =>
  Object.fromEntries(Object.entries(templates).map(([name, { code }]) => [name, programOf(code)]))

module.exports = { programOf, programsOf }
