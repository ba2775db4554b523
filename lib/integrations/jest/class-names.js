'use strict'
// The classes that the selectors of a stylesheet name.

const ESCAPE = /\\(?:([\da-f]{1,6})\s?|([^]))/gi
const CLASS = /\.((?!-?\d)(?:[\w\-\u0080-\uffff]|\\[\da-f]{1,6}\s?|\\[^])+)/.source
const PASSED_OVER = /\/\*[^]*?(?:\*\/|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|url\([^"')]*\)?|\\[^]/
  .source
const TOKEN = new RegExp(`${PASSED_OVER}|${CLASS}|[{};]|@layer`, 'gi')

/** @param {string} name */
const unescaped = name =>
  name.replace(
    ESCAPE,
    (_, hex, plain) => plain || String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff))
  )

/**
 * @param {string} css
 * @returns {string[]}
 */
function classNames(css) {
  /** @type {Set<string>} */
  const names = new Set()
  /** @type {string[]} */
  let pending = []
  let isLayer = false
  for (const [token, name] of css.matchAll(TOKEN)) {
    if (name) pending.push(unescaped(name))
    else if (token[0] === '@') isLayer = true
    else if ('{};'.includes(token)) {
      if (token === '{' && !isLayer) pending.forEach(found => names.add(found))
      pending = []
      isLayer = false
    }
  }
  return [...names]
}

module.exports = { classNames }
