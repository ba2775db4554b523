'use strict'
// Lowers ES2018 with vue-loader's Bublé, and keeps from it what it would garble. It inserts text at the edges of
// nodes, so where two nodes touch, what closes the first can land after the second: `if(a)return;[b]=c` would
// become `if(a){return;b=c[0]}`.

const remapping = require('@jridgewell/remapping')
const { applyEdits } = require('../../../../source/edits')
const { childrenOf, treeOf } = require('./syntax')

/**
 * @typedef {import('./syntax').Node} Node
 * @typedef {import('../../../../source/edits').Module} Module
 */

const STATEMENT = /(Statement|Declaration)$/
const LOOP = /^(For|While|DoWhile)/
const HOLDS_OPERANDS = /^(Call|New|Array)Expression$|^ReturnStatement$/

/**
 * @param {Node} node
 * @param {Node} parent
 * @returns {string[]} what goes before it and after it, if anything
 */
function fencesOf(node, parent) {
  if (node.type === 'BlockStatement') return [' ', ' ']
  if (parent.type === 'ArrowFunctionExpression' && node === parent.body) return [' { return ', ' } ']
  if (STATEMENT.test(node.type)) {
    const isControlled = parent.type === 'IfStatement' || (LOOP.test(parent.type) && node === parent.body)
    return isControlled ? [' { ', ' } '] : [' ', ' ']
  }
  const growsAtItsEnd = node.operator === '**' || node.type === 'AssignmentExpression'
  return growsAtItsEnd && HOLDS_OPERANDS.test(parent.type) ? [' (', ')'] : []
}

/**
 * @param {Node} node
 * @param {boolean} isInParameter
 */
function requireLowerable({ type, async, operator, left, callee, arguments: given }, isInParameter) {
  if (type === 'ArrowFunctionExpression' && async) throw new SyntaxError('it has an async arrow function')
  if (operator === '**=' && left.type !== 'Identifier') throw new SyntaxError('it has `**=`')
  // Bublé would keep both the parameter and the method's object in one variable.
  const isSpread = (/** @type {Node} */ argument) => argument.type === 'SpreadElement'
  if (isInParameter && callee && callee.type === 'MemberExpression' && given.some(isSpread))
    throw new SyntaxError("a parameter's default calls a method with `...`")
}

/** @param {string} code */
function fencingEdits(code) {
  /** @type {import('../../../../source/edits').Edit[]} */
  const edits = []
  /** @type {(parent: Node, isInParameter: boolean) => void} */
  const visit = (parent, isInParameter) => {
    requireLowerable(parent, isInParameter)
    for (const node of childrenOf(parent)) {
      const [before, after] = fencesOf(node, parent)
      if (before) edits.push({ start: node.start, end: node.start, text: before })
      visit(node, parent.params ? node !== parent.body : isInParameter)
      if (after) edits.push({ start: node.end, end: node.end, text: after })
    }
  }
  visit(treeOf(code), false)
  return edits
}

/**
 * @param {Module} module
 * @param {any} buble
 * @param {Record<string, any>} options
 * @returns {Module}
 */
function lowerEs2018(module, buble, options) {
  const { code, map } = applyEdits(module, fencingEdits(module.code))
  const transforms = { modules: false, ...options.transforms, stripWith: false }
  const lowered = buble.transform(code, { objectAssign: 'Object.assign', ...options, transforms })
  const merged = map && remapping([lowered.map, map], () => null)
  return { code: lowered.code, map: /** @type {any} */ (merged && { ...merged }) }
}

module.exports = { lowerEs2018 }
