'use strict'
// The edits that turn `?.` and `??` into conditional expressions.

const { indexAt } = require('../../../../source/lines')
const { childrenOf, treeOf } = require('./syntax')

/**
 * @typedef {import('../../../../source/edits').Edit} Edit
 * @typedef {import('./syntax').Node} Node
 */

/** @param {Node} link a member access or a call */
const baseOf = link => link.object || link.callee

/** @type {(node: Node) => Node} */
const unwrapped = node => (node.type === 'ParenthesizedExpression' ? unwrapped(node.expression) : node)

/**
 * @param {Node} chain
 * @returns {Node[]} its links that begin with `?.`, from left to right
 */
function optionalLinks(chain) {
  const links = []
  for (let link = chain.expression; baseOf(link) && link.type !== 'NewExpression'; link = baseOf(link)) {
    if (link.optional) links.unshift(link)
  }
  return links
}

/**
 * In `(a?.b)()` and `(a.b)?.()` the call's `this` reaches through the parentheses.
 * @param {Node} node
 */
function callsThroughParentheses({ type, callee, optional }) {
  if (type !== 'CallExpression' || callee.type !== 'ParenthesizedExpression') return false
  const inner = unwrapped(callee).type
  return inner === 'ChainExpression' || (optional && inner === 'MemberExpression')
}

class Lowering {
  /** @param {import('acorn').Token[]} tokens */
  constructor(tokens) {
    this.tokens = tokens
    this.tokenStarts = tokens.map(({ start }) => start)
    /** @type {Edit[]} */
    this.edits = []
    /** @type {string[]} */
    this.variables = []
    /** @type {Set<number>} */
    this.statementStarts = new Set()
    /** @type {Set<Node>} the chains that are the operand of `delete` */
    this.deleted = new Set()
  }

  variable() {
    const name = `_held${this.variables.length}`
    this.variables.push(name)
    return name
  }

  /** @param {{ end: number }} previous */
  tokenAfter({ end }) {
    return this.tokens[indexAt(this.tokenStarts, end - 1) + 1]
  }

  /**
   * @param {{ start: number, end: number }} range
   * @param {string} text
   */
  replace({ start, end }, text) {
    this.edits.push({ start, end, text })
  }

  /**
   * @param {number} offset
   * @param {string} text
   */
  insert(offset, text) {
    this.replace({ start: offset, end: offset }, text)
  }

  /** @param {Node} node */
  parenthesize({ start, end }) {
    // After a line without a semicolon, a leading parenthesis would make a call.
    this.insert(start, this.statementStarts.delete(start) ? 'void 0, (' : '(')
    this.insert(end, ')')
  }

  /**
   * `a ?? b` becomes `((t = a) != null ? t : b)`.
   * @param {Node} node
   */
  coalescing(node) {
    const held = this.variable()
    this.parenthesize(node)
    this.insert(node.start, `(${held} = `)
    this.replace(this.tokenAfter(node.left), `) != null ? ${held} :`)
  }

  /**
   * `a.b?.(c)` goes on as `t.call(self, c)`.
   * @param {Node} call
   * @param {string | undefined} previous the variable that the `?.` before this one tested
   * @returns {string} what must open the callee, so that `self` is kept
   */
  methodCall(call, previous) {
    const self = call.callee.optional ? previous : this.variable()
    const parenthesis = this.tokenAfter(this.tokenAfter(call.callee))
    this.replace(parenthesis, `.call(${self}${call.arguments.length ? ', ' : ''}`)
    if (call.callee.optional) return ''
    this.insert(call.callee.object.end, ')')
    return `(${self} = `
  }

  /**
   * `a?.b.c?.d` becomes `((t = a) == null ? void 0 : (u = t.b.c) == null ? void 0 : u.d)`.
   * @param {Node} node
   */
  chain(node) {
    const links = optionalLinks(node)
    const held = links.map(() => this.variable())
    const openings = links.map((link, index) => {
      const isMethodCall = link.callee && link.callee.type === 'MemberExpression'
      return `(${held[index]} = ${isMethodCall ? this.methodCall(link, held[index - 1]) : ''}`
    })
    const [cutShort, lastOpening] = this.deleted.has(node) ? ['true', 'delete '] : ['void 0', '']
    this.parenthesize(node)
    this.insert(node.start, openings[0])
    links.forEach((link, index) => {
      const rest =
        (openings[index + 1] || lastOpening) + held[index] + (link.object && !link.computed ? '.' : '')
      this.replace(this.tokenAfter(baseOf(link)), `) == null ? ${cutShort} : ${rest}`)
    })
  }

  /** @param {Node} node */
  deletion(node) {
    this.deleted.add(unwrapped(node.argument))
    // The chain deletes for itself, at its last link.
    this.replace({ start: node.start, end: node.start + 'delete'.length }, '')
    this.parenthesize(node)
  }

  /** @param {Node} node parents come before their children, so that insertions nest */
  visit(node) {
    if (callsThroughParentheses(node)) throw new SyntaxError('a method in parentheses is called with `?.`')
    if (node.type === 'ExpressionStatement') this.statementStarts.add(node.start)
    else if (node.type === 'ChainExpression') this.chain(node)
    else if (node.operator === '??') this.coalescing(node)
    else if (node.operator === 'delete' && unwrapped(node.argument).type === 'ChainExpression')
      this.deletion(node)
    for (const child of childrenOf(node)) this.visit(child)
  }
}

/** @param {string} code */
function nullishEdits(code) {
  /** @type {import('acorn').Token[]} */
  const tokens = []
  const tree = treeOf(code, tokens)
  const lowering = new Lowering(tokens)
  lowering.visit(tree)
  if (lowering.variables.length) lowering.insert(code.length, `\nvar ${lowering.variables.join(', ')}\n`)
  return lowering.edits
}

module.exports = { nullishEdits }
