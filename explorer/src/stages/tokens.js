// Finds the extents of calls and brackets in render code.

import { tokenizer } from 'acorn'

/**
 * @typedef {object} Token
 * @property {string} label acorn's, such as `name` or `(`
 * @property {string} text
 * @property {number} from
 * @property {number} to the end of the token, and of the members, arguments or brackets that it starts
 */

const OPENS = new Set(['(', '[', '{', '${'])
const CLOSES = new Set([')', ']', '}'])

/**
 * @param {string} code
 * @returns {Token[]} none if the code is so broken that it has none
 */
export function tokensOf(code) {
  /** @type {Token[]} */
  const tokens = []
  /** @type {Token[]} */
  const open = []
  try {
    for (const { type, start, end } of tokenizer(code, { ecmaVersion: 'latest' })) {
      const token = { label: type.label, text: code.slice(start, end), from: start, to: end }
      tokens.push(token)
      if (OPENS.has(token.label)) open.push(token)
      const opener = CLOSES.has(token.label) && open.pop()
      if (opener) opener.to = end
    }
  } catch {
    return []
  }
  for (let index = tokens.length - 2; index >= 0; index--) {
    const [token, next] = [tokens[index], tokens[index + 1]]
    if (token.label === '.' || (token.label === 'name' && (next.label === '.' || next.label === '(')))
      token.to = next.to
  }
  return tokens
}

/**
 * For each "?", the parentheses before it and the tokens in them, if it has such a condition.
 * @param {Token[]} tokens
 */
export function conditionsIn(tokens) {
  const openers = new Map(tokens.flatMap(({ label, to }, index) => (label === '(' ? [[to, index]] : [])))
  return tokens.flatMap(({ label }, index) =>
    label === '?' ? [tokens.slice(openers.get(tokens[index - 1]?.to) ?? index, index)] : []
  )
}

/**
 * The calls of helpers that render nodes.
 * @param {Token[]} tokens
 */
export const nodeCallsIn = tokens =>
  tokens.filter(({ text }, index) => /^_[cvmtelo]$/.test(text) && tokens[index + 1]?.label === '(')
