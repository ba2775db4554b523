'use strict'
// vuetify-loader 1.9 edits render code and passes its source map on unchanged. This loader stands on both sides
// of it: first it keeps the code, then it finds what was edited and moves the map along.

const { applyEdits } = require('../../../source/edits')

const TAG = /'[^']*'|"[^"]*"/y
const COMPONENT = /[^\s,)]+/y
const DEFINITION = /def: [^,]+,\s*/y

/**
 * @param {RegExp} pattern sticky
 * @param {string} text
 * @param {number} offset
 */
function matchAt(pattern, text, offset) {
  pattern.lastIndex = offset
  const match = pattern.exec(text)
  return match ? match[0] : ''
}

/**
 * Imports and a blank line go on top, a quoted tag becomes a component's name, and a directive gains a `def`.
 * @param {string} before
 * @param {string} after
 */
function editsBetween(before, after) {
  const opening = before.slice(0, before.search(/['"{]/))
  let growth = after.indexOf(`\n\n${opening}`) + 2
  const edits = [{ start: 0, end: 0, text: after.slice(0, growth) }]
  for (let start = 0; start < before.length; start++) {
    if (before[start] === after[start + growth]) continue
    const tag = matchAt(TAG, before, start)
    const text = matchAt(tag ? COMPONENT : DEFINITION, after, start + growth)
    if (!text) break
    edits.push({ start, end: start + tag.length, text })
    growth += text.length - tag.length
    start += tag.length - 1
  }
  return edits
}

/** @type {WeakMap<object, string>} the code that each map describes */
const described = new WeakMap()

/** @type {import('webpack').LoaderDefinitionFunction} */
module.exports = function vuetifyMapLoader(code, given) {
  /** @type {any} */
  let map = typeof given === 'string' ? JSON.parse(given) : given
  const before = described.get(map)
  if (map && this.query === '?keep') described.set(map, code)
  else if (before && before !== code) map = applyEdits({ code: before, map }, editsBetween(before, code)).map
  this.callback(null, code, map)
}
