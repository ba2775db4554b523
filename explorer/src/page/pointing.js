// Pointing, with the mouse or the caret, lights up a range of the source and all that was made of it.

import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'

/**
 * @typedef {import('../types').Range} Range
 * @typedef {import('../types').Span} Span
 * @typedef {import('@codemirror/view').DecorationSet} DecorationSet
 */

const LIT = Decoration.mark({ class: 'lit' })

/** @type {import('@codemirror/state').StateEffectType<DecorationSet>} */
const light = StateEffect.define()

const lights = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find(effect => effect.is(light))?.value ?? (docChanged ? Decoration.none : old),
  provide: field => EditorView.outerDecorations.from(field)
})

/**
 * @param {Span[]} spans
 * @param {number} position
 */
function narrowestAt(spans, position) {
  /** @type {Span | undefined} */
  let found
  for (const span of spans) {
    const holdsIt = span.from <= position && position < span.to
    if (holdsIt && (!found || span.to - span.from < found.to - found.from)) found = span
  }
  return found
}

/** @param {Span[]} spans */
function merged(spans) {
  /** @type {Array<{ from: number, to: number }>} */
  const pieces = []
  for (const { from, to } of spans.sort((one, other) => one.from - other.from)) {
    const last = pieces.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, to)
    else if (from < to) pieces.push({ from, to })
  }
  return pieces
}

/**
 * CodeMirror's own way would scroll the page too, which on a phone moves what the user is pointing at.
 * @param {EditorView} view
 * @param {number} position
 */
function reveal(view, position) {
  const [{ scrollDOM }, { top }] = [view, view.lineBlockAt(position)]
  const isInSight = top >= scrollDOM.scrollTop && top < scrollDOM.scrollTop + scrollDOM.clientHeight - 32
  if (!isInSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3
}

export class Pointing {
  constructor() {
    /** @private @type {Map<EditorView, Span[]>} */
    this.spans = new Map()
    /** @private @type {Range | undefined} */
    this.target = undefined
    /** Makes an editor take part. */
    this.extension = [
      lights,
      EditorView.domEventObservers({
        mousemove: (event, view) => this.pointAt(view, view.posAtCoords(event)),
        mouseleave: () => this.followCaret()
      }),
      // An editor takes no change while it updates.
      EditorView.updateListener.of(({ view, selectionSet }) => {
        if (selectionSet && view.hasFocus) queueMicrotask(() => this.followCaret())
      })
    ]
  }

  /** @param {Array<[EditorView, Span[]]>} spans of each editor; none while the outputs are out of date */
  use(spans) {
    this.show(undefined)
    this.spans = new Map(spans)
    this.followCaret()
  }

  /** @private */
  followCaret() {
    const view = [...this.spans.keys()].find(({ hasFocus }) => hasFocus)
    if (view) this.pointAt(view, view.state.selection.main.head)
    else this.show(undefined)
  }

  /**
   * @private
   * @param {EditorView} view
   * @param {number | null} position
   */
  pointAt(view, position) {
    this.show(position === null ? undefined : narrowestAt(this.spans.get(view) ?? [], position), view)
  }

  /**
   * @private
   * @param {Range | undefined} target
   * @param {EditorView} [pointed] stays where it is
   */
  show(target, pointed) {
    if (target?.start === this.target?.start && target?.end === this.target?.end) return
    this.target = target
    for (const [view, spans] of this.spans) {
      const inside = target
        ? spans.filter(({ start, end }) => start >= target.start && end <= target.end)
        : []
      const pieces = merged(inside).filter(({ to }) => to <= view.state.doc.length)
      view.dispatch({ effects: light.of(Decoration.set(pieces.map(({ from, to }) => LIT.range(from, to)))) })
      if (pieces.length && view !== pointed) reveal(view, pieces[0].from)
    }
  }
}
