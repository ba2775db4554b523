'use strict'
// Finds what coverage should count in render code, and makes the edits that call a probe for each.

const { isFunction } = require('./syntax')

/**
 * @typedef {import('../../source/origin').Range} Range
 * @typedef {import('./probes').Probe} Probe
 */

const LISTENER = /^(@|v-on:)/
const CONDITION = /^v-(else-)?if$/

class Calls {
  /**
   * @param {import('./origins').Origins} origins
   * @param {import('./regions').Regions} regions
   * @param {import('./probes').Probes} probes
   */
  constructor(origins, regions, probes) {
    this.origins = origins
    this.regions = regions
    this.probes = probes
    /** @private @type {import('../../source/edits').Edit[]} */
    this.openings = []
    /** @private @type {import('../../source/edits').Edit[]} */
    this.closings = []
  }

  /** Nodes come outer ones first, so their brackets close in the other order. */
  get edits() {
    return [...this.closings].reverse().concat(this.openings)
  }

  /**
   * @private
   * @param {Range} node
   * @param {string} before
   * @param {string} [after]
   */
  wrap({ start, end }, before, after = '') {
    this.openings.push({ start, end: start, text: before })
    this.closings.push({ start: end, end, text: after })
  }

  /**
   * @param {any} fn
   * @param {Probe} probe
   */
  onEntry({ body }, probe) {
    const call = `${this.probes.add(probe)}()`
    if (body.type === 'BlockStatement') this.wrap({ start: body.start + 1, end: body.start + 1 }, `${call};`)
    else this.wrap(body, `(${call}, `, ')')
  }

  /**
   * @private
   * @param {Range} test
   * @param {Probe} probe
   */
  onValue(test, probe) {
    this.wrap(test, ` ${this.probes.add(probe)}((`, '))')
  }

  /**
   * A branch that the user wrote in an expression or a handler.
   * @private
   * @param {any} node
   */
  visitBranch(node) {
    const { test = node.left, consequent = node.right, alternate, operator = '?' } = node
    const arms = node.left ? [test, consequent] : [consequent, alternate || test]
    const [range, first, second] = [node, ...arms].map(part => this.origins.rangeOf(part))
    const isWritten = node.type === 'IfStatement' || this.origins.firstIn(test.end, consequent.start) >= 0
    if (isWritten && range && first && second)
      this.onValue(test, { kind: 'branch', operator, range, arms: [first, second] })
  }

  /**
   * @private
   * @param {any} test
   * @param {Range} attribute
   */
  visitCondition(test, attribute) {
    const [own, next] = this.regions.conditions.get(attribute.start) || []
    const range = own ? own.range : attribute
    const shown = [own, next && next.isElse ? next : undefined].map(arm =>
      arm && arm.isShown ? this.probes.add({ kind: 'region', range: arm.range }) : undefined
    )
    this.onValue(test, {
      kind: 'branch',
      operator: '?',
      range,
      arms: [range, next ? next.range : attribute],
      shown
    })
  }

  /**
   * A function around the code of a listener. The guards of its modifiers come first, and do not count.
   * @private
   * @param {any} fn
   */
  visitListener(fn) {
    for (const statement of fn.body.body) {
      const attribute = this.origins.attributeAt(this.origins.firstIn(statement.start, statement.end))
      if (!attribute || !LISTENER.test(attribute.name)) continue
      const { start } = statement
      return this.wrap({ start, end: start }, `${this.probes.add({ kind: 'handler', range: attribute })}();`)
    }
  }

  /**
   * @private
   * @param {any} fn
   * @param {Map<number, Range>} regions
   * @param {Range} marked the code that leads to the element
   */
  visitRegion(fn, regions, marked) {
    const range = regions.get(Number(this.origins.marks.get(marked.start)))
    if (range && fn && isFunction(fn)) this.onEntry(fn, { kind: 'region', range })
  }

  /**
   * @private
   * @param {any} node that the compiler wrote
   */
  visitGenerated(node) {
    const { loops, fallbacks, slots } = this.regions
    if (node.type === 'FunctionExpression') {
      if (node.params.length === 1 && node.params[0].name === '$event') this.visitListener(node)
    } else if (node.type === 'CallExpression' && node.callee.property) {
      const regions = node.callee.property.name === '_t' ? fallbacks : loops
      this.visitRegion(node.arguments[1], regions, node)
    } else if (node.type === 'ObjectExpression' && node.properties.length > 1) {
      this.visitRegion(node.properties[1].value, slots, node)
    }
  }

  /**
   * @param {any} node
   * @param {any} parent
   */
  visit(node, parent) {
    const range = this.origins.rangeOf(node)
    if (!range) return this.visitGenerated(node)
    const attribute = this.origins.rangeOf(parent) ? undefined : this.origins.attributeAt(range.start)
    const listener = attribute && LISTENER.test(attribute.name) ? attribute : undefined
    if (attribute && CONDITION.test(attribute.name)) this.visitCondition(node, attribute)
    if (isFunction(node)) this.onEntry(node, { kind: 'handler', range: listener || range })
    else if (listener && /^(Property|ArrayExpression)$/.test(parent.type))
      this.wrap(node, `${this.probes.listener({ kind: 'handler', range: listener })}, `, ')')
    else if (/^(ConditionalExpression|LogicalExpression|IfStatement)$/.test(node.type)) this.visitBranch(node)
  }
}

module.exports = { Calls }
