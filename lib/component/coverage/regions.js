'use strict'
// The parts of a template that a render may leave out, by the offsets at which render code names them.

/**
 * @typedef {import('../../source/origin').Range} Range
 *
 * @typedef {object} Arm one element of a v-if chain
 * @property {Range} range
 * @property {boolean} isShown whether taking the arm renders it. A loop or a slot inside may still leave it out
 * @property {boolean} isElse
 */

const SLOT_ATTRIBUTE = /^(v-slot|#)/

class Regions {
  /**
   * @param {any} root of an AST with source ranges, if there is one
   * @param {import('../../source/origin').Origin} origin
   */
  constructor(root, origin) {
    /** @private */
    this.origin = origin
    /** @private The AST counts from the first character that is not blank. */
    this.lead = origin.text.length - origin.text.trimStart().length
    /** By the start of the condition's attribute. @type {Map<number, [Arm, Arm | undefined]>} */
    this.conditions = new Map()
    /** These three are by the start of the element. @type {Map<number, Range>} */
    this.loops = new Map()
    /** @type {Map<number, Range>} */
    this.slots = new Map()
    /** @type {Map<number, Range>} */
    this.fallbacks = new Map()
    const elements = new Set(root ? [root] : [])
    for (const element of elements) {
      const { children = [], scopedSlots = {}, ifConditions = [] } = element
      const blocks = ifConditions.map((/** @type {any} */ { block }) => block)
      for (const next of [...children, ...Object.values(scopedSlots), ...blocks]) elements.add(next)
      this.addChain(blocks)
      this.addElement(element)
    }
  }

  /**
   * @private
   * @param {any[]} nodes those that the compiler made have no place
   */
  rangeOf(...nodes) {
    const placed = nodes.filter(node => node && node.start !== undefined && node.end !== undefined)
    if (!placed.length) return undefined
    return this.origin.place({
      start: this.lead + placed[0].start,
      end: this.lead + placed[placed.length - 1].end
    })
  }

  /**
   * @private
   * @param {any[]} blocks
   */
  addChain(blocks) {
    const arms = blocks.map(block => {
      const range = this.rangeOf(block)
      const isShown = !block.slotScope && !(block.for && !block.if)
      return range && { range, isShown, isElse: Boolean(block.else) }
    })
    blocks.forEach(({ rawAttrsMap = {} }, index) => {
      const attribute = this.rangeOf(rawAttrsMap['v-if'] || rawAttrsMap['v-else-if'])
      const arm = arms[index]
      if (attribute && arm) this.conditions.set(attribute.start, [arm, arms[index + 1]])
    })
  }

  /**
   * @private
   * @param {any} element
   */
  addElement(element) {
    const range = this.rangeOf(element)
    if (!range) return
    const { children = [], rawAttrsMap = {}, scopedSlots = {} } = element
    if (element.slotScope) this.slots.set(range.start, range)
    else if (element.for && !element.if) this.loops.set(range.start, range)
    const fallback = element.tag === 'slot' && this.rangeOf(children[0], children[children.length - 1])
    if (fallback) this.fallbacks.set(range.start, fallback)

    // With v-slot on a component, the slot has no element of its own and is known by the attribute.
    const [own] = Object.values(scopedSlots)
    const attribute = this.rangeOf(Object.values(rawAttrsMap).find(({ name }) => SLOT_ATTRIBUTE.test(name)))
    const content = own && attribute && this.rangeOf(own.children[0], own.children[own.children.length - 1])
    if (attribute && content) this.slots.set(attribute.start, content)
  }
}

module.exports = { Regions }
