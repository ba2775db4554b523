'use strict'
// Small templates that hold one noted place with what lies around it, and no other noted place.
// Each part is capped, so a fragment's size depends on its place alone, not on the template.

const { indexAt } = require('../../../source/lines')

const LONGEST_COPY = 400
const MOST_ATTRIBUTES = 24
const MOST_CHILDREN = 8
const MOST_SIBLINGS = 3
const MOST_ANCESTORS = 32

const CONDITION = /^v-(if|else|else-if)$/
const STRUCTURAL = /^(v-|#|:?slot|scope$|:?is$|:?key$|inline-template$)/

/**
 * @typedef {import('./elements').Element} Element
 * @typedef {import('../../../source/origin').Range} Range
 * @typedef {(name: string) => boolean} Filter of attributes
 *
 * @typedef {object} Survey what is known of a template
 * @property {string} source
 * @property {Element} whole
 * @property {number[]} noted where its notes start, in order
 * @property {string[]} delimiters
 */

/** @type {Filter} */
const any = () => true
/** @type {Filter} */
const unconditional = name => !CONDITION.test(name)

/** @type {Filter[]} what the ancestors keep, in one try after another */
const ANCESTOR_FILTERS = [
  // A condition above a scoped slot adds a hash of the slot's code, which would differ too.
  name => STRUCTURAL.test(name) && unconditional(name),
  name => STRUCTURAL.test(name),
  // Without its slots, an ancestor has no note of its own.
  name => CONDITION.test(name) || name === 'v-for'
]

/**
 * The interpolation around a note in some text, or else the note's own text.
 * @param {Survey} survey
 * @param {Range} text
 * @param {Range} note
 */
function placeInText({ source, delimiters: [open, close] }, text, note) {
  const from = Math.max(text.start, note.start - LONGEST_COPY)
  const end = Math.min(Math.max(note.end, note.start + 1), text.end)
  const before = source.slice(from, note.start)
  const opening = before.lastIndexOf(open)
  const closing = source.slice(end, Math.min(text.end, end + LONGEST_COPY)).indexOf(close)
  if (opening < 0 || closing < 0 || before.includes(close, opening + open.length))
    return { start: note.start, end }
  return { start: from + opening, end: end + closing + close.length }
}

/** An attribute, a piece of text, or an element as such. */
class Place {
  /**
   * @param {Survey} survey
   * @param {Range} note
   */
  constructor(survey, note) {
    const element = survey.whole.find(note.start)
    this.survey = survey
    this.element = element
    this.attribute = element.attributes.holding(note.start)
    this.isText = note.start >= element.content.start
    /** @type {Range} */
    this.range = this.isText
      ? placeInText(survey, element.textAfter(element.children.indexAt(note.start)), note)
      : this.attribute || { start: element.start, end: element.start + element.tag.length + 1 }
    this.noteCount = this.notesIn(this.range)
  }

  /** @param {Range} range */
  notesIn({ start, end }) {
    return indexAt(this.survey.noted, end - 1) - indexAt(this.survey.noted, start - 1)
  }

  /**
   * The source of a range, if it is the place, or is short and holds no other note.
   * @param {Range} range
   * @param {string} [otherwise]
   */
  copy(range, otherwise = '') {
    const { start, end } = range
    const ownNotes = start <= this.range.start && this.range.start < end ? this.noteCount : 0
    const isFit = range === this.range || (end - start <= LONGEST_COPY && this.notesIn(range) === ownNotes)
    return isFit ? this.survey.source.slice(start, end) : otherwise
  }

  /**
   * @param {Element} element
   * @param {Filter} filter
   * @param {string} content
   */
  write(element, filter, content) {
    if (!element.tag) return content
    const kept = element.attributes.items.slice(0, MOST_ATTRIBUTES).filter(({ name }) => filter(name))
    if (element === this.element && this.attribute && !kept.includes(this.attribute))
      kept.push(this.attribute)
    const opening = [element.tag, ...kept.map(attribute => this.copy(attribute))].join(' ')
    return content ? `<${opening}>${content}</${element.tag}>` : `<${opening}/>`
  }

  /**
   * An element beside the place or in it, whose content does not matter.
   * @param {Element | undefined} element
   * @param {Filter} filter
   */
  shell(element, filter) {
    if (!element || this.notesIn({ start: element.start, end: element.start + 1 })) return ''
    return this.write(element, filter, this.copy(element.content, '…'))
  }

  content() {
    const { element, range } = this
    const { items } = element.children
    if (this.isText) {
      const index = element.children.indexAt(range.start)
      const [before, after] = [items[index], items[index + 1]].map(child => this.shell(child, unconditional))
      return before + this.copy(element.textAfter(index), this.copy(range)) + after
    }
    const children = items.slice(0, MOST_CHILDREN)
    const outline =
      this.startOf(element.textAfter(-1)) + children.map(child => this.shell(child, any)).join('')
    return this.copy(element.content, outline)
  }

  /** @param {Range} range */
  startOf({ start, end }) {
    return this.copy({ start, end: Math.min(end, start + LONGEST_COPY) })
  }

  /** The place's element, after its v-if or its nearest siblings, and before the text that follows it. */
  amongSiblings() {
    const { element } = this
    const { parent, head, index } = element
    const own = this.write(element, any, this.content())
    if (!parent) return own
    const siblings = parent.children.items.slice(Math.max(0, index - MOST_SIBLINGS), index)
    const before = head ? this.shell(head, any) : siblings.map(one => this.shell(one, unconditional)).join('')
    return before + own + this.startOf(parent.textAfter(index))
  }

  /**
   * @param {string} content
   * @param {Filter} filter
   */
  inAncestors(content, filter) {
    let ancestor = this.element.parent
    for (let count = 0; ancestor && count < MOST_ANCESTORS; count++, ancestor = ancestor.parent)
      content =
        (filter('v-if') ? this.shell(ancestor.head, filter) : '') + this.write(ancestor, filter, content)
    return content
  }

  /**
   * The likeliest first.
   * @returns {Generator<{ text: string, mostNotes: number }>}
   */
  *fragments() {
    const mostNotes = this.noteCount
    const own = this.amongSiblings()
    for (const filter of ANCESTOR_FILTERS) yield { text: this.inAncestors(own, filter), mostNotes }
    const { element, range, isText } = this
    const alone = this.write(element, () => false, isText ? this.copy(range) : '')
    yield { text: element.parent ? this.write(element.parent, () => false, alone) : alone, mostNotes }
    // Some notes come only together, as those on a <textarea> and on its text.
    if (this.attribute || element.end - element.start > LONGEST_COPY) return
    const whole = this.survey.source.slice(element.start, element.end)
    yield { text: this.inAncestors(whole, ANCESTOR_FILTERS[0]), mostNotes: this.notesIn(element) }
  }
}

module.exports = { Place }
