// Lays out `with(this)` code, which the compiler writes on one line. Only white space is added.

import { nodeCallsIn, tokensOf } from './tokens'

/**
 * Each child starts a line, and so does each further branch of a condition.
 * @param {string} code
 */
export function layOut(code) {
  const tokens = tokensOf(code)
  const calls = new Set(nodeCallsIn(tokens))
  /** The brackets around a token, with the depth of their lines and the start of the item that has no line yet. */
  const around = [{ label: '', to: Infinity, depth: 0, item: 0 }]
  let [text, copied] = ['', 0]
  for (const token of tokens) {
    while (around[around.length - 1].to <= token.from) around.pop()
    const bracket = around[around.length - 1]
    const { label, from, to } = token
    if (label === ',') bracket.item = to
    if ('([{'.includes(label))
      around.push({ label, to, depth: bracket.depth + Number(label === '['), item: from + 1 })
    const isOnlyText = token.text === '_v' && code[from - 1] === '[' && code[to] === ']'
    if (!calls.has(token) || token.text === '_e' || isOnlyText) continue
    const at = bracket.label === '[' && bracket.item >= 0 ? bracket.item : code[from - 1] === ':' ? from : -1
    bracket.item = -1
    if (at < copied) continue
    text += `${code.slice(copied, at)}\n${'  '.repeat(Math.max(1, bracket.depth))}`
    copied = at
  }
  return text + code.slice(copied)
}
