'use strict'
// Parses render code, and walks its tree.

const { requireUnbundled } = require('../../core/installation')

/**
 * @param {string} code
 * @returns {{ program: any, tokens: any[] }}
 */
function parseRenderCode(code) {
  /** @type {any[]} */
  const tokens = []
  const options = { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true, onToken: tokens }
  return { program: requireUnbundled('acorn').parse(code, options), tokens }
}

/**
 * Each node with its parent, outer ones first.
 * @param {any} program
 * @returns {{ node: any, parent: any }[]}
 */
function nodesOf(program) {
  const found = [{ node: program, parent: undefined }]
  for (const { node: parent } of found) {
    for (const node of Object.values(parent).flat())
      if (node && typeof node.type === 'string') found.push({ node, parent })
  }
  return found
}

/** @param {any} node */
const isFunction = node => /Function/.test(node.type)

module.exports = { isFunction, nodesOf, parseRenderCode }
