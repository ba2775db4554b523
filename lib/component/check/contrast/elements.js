'use strict'
// Where the elements of a template lie, nested as they were written.

const { indexAt } = require('../../../source/lines')
const { nodesOf } = require('../run')

const ELSE = /^v-else(-if)?$/
const END_TAG = /<\/[^<>]*>$/
const LONGEST_TAG = 100

/**
 * @typedef {import('../../../source/origin').Range} Range
 * @typedef {Range & { name: string }} Attribute
 * @typedef {Record<string, any>} Node
 */

/** Ranges in order, which do not overlap. @template {Range} T */
class Row {
  constructor() {
    /** @type {T[]} */
    this.items = []
    /** @private @type {number[]} */
    this.starts = []
  }

  /** @returns {T | undefined} */
  get last() {
    return this.items[this.items.length - 1]
  }

  /** @param {T} item */
  add(item) {
    this.starts.push(item.start)
    return this.items.push(item) - 1
  }

  /** The index of the last that does not start after `offset`, or -1. @param {number} offset */
  indexAt(offset) {
    return indexAt(this.starts, offset)
  }

  /** @param {number} offset */
  holding(offset) {
    const item = this.items[this.indexAt(offset)]
    return item && offset < item.end ? item : undefined
  }
}

class Element {
  /**
   * @param {string} tag empty for the template as a whole
   * @param {number} start
   * @param {number} end
   */
  constructor(tag, start, end) {
    this.tag = tag
    this.start = start
    this.end = end
    this.content = { start, end }
    /** @type {Row<Attribute>} */
    this.attributes = new Row()
    /** @type {Row<Element>} */
    this.children = new Row()
    /** @type {Element | undefined} */
    this.parent = undefined
    /** @type {Element | undefined} the v-if of which this is a later branch */
    this.head = undefined
    this.index = 0
  }

  /** @param {Element} child */
  adopt(child) {
    const previous = this.children.last
    // An element that a start tag closes ends, for the parser, after that tag.
    if (previous) previous.end = Math.min(previous.end, child.start)
    if (child.attributes.items.some(({ name }) => ELSE.test(name)))
      child.head = (previous && previous.head) || previous
    child.parent = this
    child.index = this.children.add(child)
  }

  /** @param {string} source */
  findContent(source) {
    if (this.parent) this.end = Math.min(this.end, this.parent.content.end)
    const lastInTag = this.attributes.last ? this.attributes.last.end : this.start
    const start = lastInTag + source.slice(lastInTag, this.end).indexOf('>') + 1
    const endTag = END_TAG.exec(source.slice(Math.max(start, this.end - LONGEST_TAG), this.end))
    this.content = { start, end: Math.max(start, this.end - (endTag ? endTag[0].length : 0)) }
  }

  /**
   * The text between a child and the next.
   * @param {number} index -1 for the text before the first
   */
  textAfter(index) {
    const { items } = this.children
    return {
      start: items[index] ? items[index].end : this.content.start,
      end: items[index + 1] ? items[index + 1].start : this.content.end
    }
  }

  /**
   * The innermost element at an offset.
   * @param {number} offset
   * @returns {Element}
   */
  find(offset) {
    const child = this.children.holding(offset)
    return child ? child.find(offset) : this
  }
}

/**
 * @param {Node} node
 * @param {number} shift
 */
function elementOf({ tag, start, end, rawAttrsMap }, shift) {
  const element = new Element(tag.slice(0, LONGEST_TAG), start + shift, end + shift)
  for (const attribute of Object.values(rawAttrsMap).sort((a, b) => a.start - b.start))
    element.attributes.add({
      name: attribute.name,
      start: attribute.start + shift,
      end: attribute.end + shift
    })
  return element
}

/**
 * @param {string} source
 * @param {import('../run').CompilerOptions} options
 * @returns {Element} the template as a whole
 */
function elementsOf(source, options) {
  const whole = new Element('', 0, source.length)
  const shift = source.length - source.trimStart().length
  /** @type {Map<Node, Element>} */
  const elements = new Map()
  // The elements that the compiler makes for itself have no range.
  for (const node of nodesOf(source, options).filter(({ tag, start }) => tag && start !== undefined)) {
    const element = elementOf(node, shift)
    const parent = elements.get(node.parent) || elements.get(node.parent && node.parent.parent) || whole
    parent.adopt(element)
    elements.set(node, element)
  }
  for (const element of elements.values()) element.findContent(source)
  return whole
}

module.exports = { Element, elementsOf }
