'use strict'
// What a template reads, which components it gives what, and which slots it has.

const { runForTree } = require('../check/run')

/** @typedef {import('../../core/session').Node} Element */

/**
 * @param {string | undefined} code of a slot's name
 * @returns {string | undefined} undefined if it is bound
 */
const literalOf = (code = '"default"') => (/^"[^"\\]*"$/.test(code) ? code.slice(1, -1) : undefined)

/** @param {Element} node */
const branchesOf = node => [
  node,
  ...(node.ifConditions || []).slice(1).map((/** @type {Element} */ { block }) => block)
]

/** @param {Element} element */
const contentOf = element =>
  [...element.children, ...Object.values(element.scopedSlots || {})].flatMap(branchesOf)

class TemplateFacts {
  /**
   * @param {import('../check/template-source').Template} template in HTML
   * @param {import('../check/run').CompilerOptions} options
   * @param {import('../check/run').Run} thorough
   */
  constructor(template, options, { job }) {
    this.template = template
    /** @private */
    this.options = options
    /** A v-model reads its target in several places of the code. */
    this.reads = [...new Map((job.reads || []).map(read => [read.start, read])).values()]
    this.comments = job.comments || []
    /** The elements whose tag may name a component. */
    this.children = job.children || []
    /** @private */
    this.outlets = job.outlets || []
    this.isValid = job.errors.length === 0
    /** A node's offsets count from the first character that is not a space. */
    this.skipped = template.source.length - template.source.trimStart().length
    /** @private @type {Element[] | undefined} */
    this.knownElements = undefined
  }

  /** In the order of the source. The inside of an inline template belongs to another component. */
  get elements() {
    if (this.knownElements) return this.knownElements
    const { root } = runForTree(this.template.source, {
      ...this.options,
      isTS: this.template.isTS,
      corrections: true
    })
    const found = new Set(root ? branchesOf(root) : [])
    for (const element of found) {
      if (element.inlineTemplate || element.pre) continue
      for (const child of contentOf(element)) if (child.type === 1) found.add(child)
    }
    return (this.knownElements = [...found].sort((one, other) => one.start - other.start))
  }

  /** @returns {Array<string | undefined>} undefined for a slot whose name is computed */
  get slots() {
    const taken = this.reads.filter(({ name }) =>
      /^\$(slots|scopedSlots|vnode)$|^(slots|scopedSlots)$/.test(name)
    )
    return [
      ...this.outlets.map(literalOf),
      ...taken.map(({ name, key }) => (name === '$vnode' || key === 'hasOwnProperty' ? undefined : key))
    ]
  }
}

/**
 * @param {{ start: number, tag: string }} element
 * @returns {{ start: number, end: number }} of the name in its start tag
 */
const tagOf = ({ start, tag }) => ({ start: start + 1, end: start + 1 + tag.length })

/**
 * @param {import('../../template/tree/session').Child} child
 * @returns {Map<string, { start: number, tag: string }>} for each slot whose name is known, the element that gives it
 */
function slotsGivenTo(child) {
  const given = new Map()
  for (const { target, start, tag } of child.contents) {
    const name = literalOf(target)
    const hasOwnTag = tag !== undefined && start > child.start
    if (name !== undefined && !given.has(name)) given.set(name, hasOwnTag ? { start, tag } : child)
  }
  return given
}

module.exports = { TemplateFacts, slotsGivenTo, tagOf }
