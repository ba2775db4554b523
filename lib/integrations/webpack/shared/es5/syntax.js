'use strict'
// Render code as acorn reads it.

const { parse } = require('acorn')

/** @typedef {any} Node of ESTree */

/**
 * @param {string} code
 * @param {import('acorn').ecmaVersion} ecmaVersion
 */
function isValid(code, ecmaVersion) {
  try {
    parse(code, { ecmaVersion })
    return true
  } catch {
    return false
  }
}

/**
 * @param {string} code
 * @param {import('acorn').Token[]} [onToken] receives the tokens
 * @returns {Node}
 */
const treeOf = (code, onToken) => parse(code, { ecmaVersion: 'latest', preserveParens: true, onToken })

/** @param {string} code */
function tokensOf(code) {
  /** @type {import('acorn').Token[]} */
  const tokens = []
  treeOf(code, tokens)
  return tokens
}

/**
 * @param {Node} node
 * @returns {Node[]}
 */
const childrenOf = node =>
  Object.values(node)
    .flat()
    .filter(child => child && child.type)

module.exports = { childrenOf, isValid, tokensOf, treeOf }
