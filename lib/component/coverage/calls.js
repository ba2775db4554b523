'use strict'
// Makes the edits that call a probe for each thing that coverage should count in render code.

const { Construct, Site, Trait } = require('../../core/protocol')

/**
 * @typedef {import('../../source/origin').Range} Range
 * @typedef {import('./probes').Probe} Probe
 * @typedef {import('../../template/syntax').Construct} Syntax
 */

class Calls {
  /**
   * @param {string} code
   * @param {import('./written').WrittenCode} written
   * @param {import('./probes').Probes} probes
   */
  constructor(code, written, probes) {
    this.code = code
    this.written = written
    this.probes = probes
    /** @private @type {import('../../source/edits').Edit[]} */
    this.entries = []
    /** @private @type {Array<Range & { before: string, after: string }>} */
    this.wrappers = []
    /** @private @type {Set<number>} where the user's code of each listener starts */
    this.listenerStarts = new Set()
  }

  /** At one offset: what closes, inner ones first; then a function's first call; then what opens. */
  get edits() {
    const outerFirst = [...this.wrappers].sort((a, b) => a.start - b.start || b.end - a.end)
    const closings = outerFirst.map(({ end, after }) => ({ start: end, end, text: after })).reverse()
    return [
      ...closings,
      ...this.entries,
      ...outerFirst.map(({ start, before }) => ({ start, end: start, text: before }))
    ]
  }

  /**
   * @private
   * @param {number} offset in the body of a function
   * @param {Probe} probe
   */
  callAt(offset, probe) {
    this.entries.push({ start: offset, end: offset, text: `${this.probes.add(probe)}();` })
  }

  /**
   * @param {Syntax} fn
   * @param {Probe} probe
   */
  onEntry({ traits, parts: [body] }, probe) {
    if (traits & Trait.HAS_BLOCK) this.callAt(body.start + 1, probe)
    else this.wrappers.push({ ...body, before: `(${this.probes.add(probe)}(), `, after: ')' })
  }

  /**
   * @private
   * @param {Range} test
   * @param {Probe} probe
   */
  onValue(test, probe) {
    this.wrappers.push({ ...test, before: ` ${this.probes.add(probe)}((`, after: '))' })
  }

  /**
   * @private
   * @param {Range} test
   * @param {Range} attribute
   * @param {import('../../template/tree/sites').Arm[]} arms
   */
  addCondition(test, attribute, arms) {
    const [range, other] = arms.map(arm =>
      arm.range.start < 0 ? attribute : this.written.origin.place(arm.range)
    )
    const shown = [range, other].map((part, index) =>
      arms[index].isShown ? this.probes.add({ kind: 'region', range: part }) : undefined
    )
    this.onValue(test, { kind: 'branch', operator: '?', range, arms: [range, other], shown })
  }

  /**
   * A part of the template. These come before the constructs.
   * @param {import('../../template/tree/sites').Site} site
   */
  addSite({ kind, range: inTemplate, edges, arms }) {
    const [start, end] = edges
    if (edges.length !== (kind === Site.LISTENER || kind === Site.CONDITION ? 2 : 1)) return
    const range = this.written.origin.place(inTemplate)
    if (kind === Site.REGION) return this.callAt(start, { kind: 'region', range })
    if (kind === Site.CONDITION) return this.addCondition({ start, end }, range, arms)
    this.listenerStarts.add(this.written.firstFrom(start))
    if (kind === Site.HANDLER) return this.callAt(start, { kind: 'handler', range })
    this.wrappers.push({
      start,
      end,
      before: `${this.probes.listener({ kind: 'handler', range })}, `,
      after: ')'
    })
  }

  /**
   * @private
   * @param {Syntax} branch
   * @param {Range} range
   */
  addBranch({ kind, parts: [test, consequent, alternate], marks: [mark] }, range) {
    const isLogical = kind === Construct.LOGICAL
    const arms = isLogical ? [test, consequent] : [consequent, alternate.start < 0 ? test : alternate]
    const [first, second] = arms.map(arm => this.written.rangeOf(arm))
    const operator = isLogical ? this.code.slice(mark, mark + 2) : '?'
    if (first && second) this.onValue(test, { kind: 'branch', operator, range, arms: [first, second] })
  }

  /**
   * It counts if the user wrote it. A function that is a listener counts as that.
   * @param {Syntax} construct
   */
  addConstruct(construct) {
    const { kind, whole } = construct
    const range = this.written.rangeOf(whole)
    if (!range || kind > Construct.IF) return
    if (kind !== Construct.FUNCTION) this.addBranch(construct, range)
    else if (!this.listenerStarts.has(whole.start)) this.onEntry(construct, { kind: 'handler', range })
  }
}

module.exports = { Calls }
