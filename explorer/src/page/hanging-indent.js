// The rest of a wrapped line stays to the right of its start, so that the nesting still shows.

import { Decoration, ViewPlugin } from '@codemirror/view'

const HANG = 4
const DEEPEST = 24

/** @param {import('@codemirror/view').EditorView} view */
function indentsOf({ viewport, state: { doc } }) {
  const marks = []
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at)
    const width = Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST)
    marks.push(Decoration.line({ attributes: { style: `--hang:${width}ch` } }).range(from))
  }
  return Decoration.set(marks)
}

export const hangingIndent = ViewPlugin.define(
  view => ({
    indents: indentsOf(view),
    /** @param {import('@codemirror/view').ViewUpdate} update */
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.indents = indentsOf(view)
    }
  }),
  { decorations: ({ indents }) => indents }
)
