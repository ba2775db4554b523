// What the editors share, and the read-only ones that show an output.

import { defaultKeymap } from '@codemirror/commands'
import { css } from '@codemirror/lang-css'
import { javascript } from '@codemirror/lang-javascript'
import { StreamLanguage, syntaxHighlighting } from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { hangingIndent } from './hanging-indent'

/** The outlines of stages/tree.js. */
const tree = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null
    if (stream.match(/^<\S*>/)) return 'typeName'
    if (stream.match(/^\.\w+/)) return 'propertyName'
    const isAfterNode = !stream.string.trimStart().startsWith('.')
    if (isAfterNode && stream.match(/^(comment )?".*"/)) return 'string'
    if (isAfterNode && stream.match(/^static root.*/)) return 'strong'
    if (isAfterNode && stream.match('static')) return 'labelName'
    stream.skipToEnd()
    return null
  }
})

export const LANGUAGES = { tree, css: css(), script: javascript({ typescript: true }) }

/** @param {string} label */
export const basics = label => [
  syntaxHighlighting(classHighlighter),
  keymap.of(defaultKeymap),
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.contentAttributes.of({ 'aria-label': label })
]

/**
 * It keeps its caret, by which the keyboard points, but calls up no keyboard on a phone.
 * @param {string} label
 */
export const readOnly = label => [
  basics(label),
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ inputmode: 'none' })
]

/**
 * Changes only the part that differs, so that the view stays where it is.
 * @param {EditorView} view
 * @param {string} text
 */
export function replaceText(view, text) {
  const old = view.state.doc.toString()
  const most = Math.min(old.length, text.length)
  let [head, tail] = [0, 0]
  while (head < most && old[head] === text[head]) head++
  while (tail < most - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++
  view.dispatch({
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) }
  })
}
