// The editor on the left.

import { history, historyKeymap } from '@codemirror/commands'
import { html } from '@codemirror/lang-html'
import { vue } from '@codemirror/lang-vue'
import { indentOnInput } from '@codemirror/language'
import { setDiagnostics } from '@codemirror/lint'
import { EditorState } from '@codemirror/state'
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view'
import { basics } from './editors'

// What is typed is what is compiled: no end tag is added.
const language = vue({ base: html({ autoCloseTags: false, selfClosingTags: true }) })

/** @param {import('@codemirror/state').ChangeSet} changes */
function removesMost(changes) {
  let removed = 0
  changes.iterChangedRanges((from, to) => (removed += to - from))
  return removed > changes.length / 2
}

export class SourceEditor {
  /**
   * @param {HTMLElement} parent
   * @param {import('@codemirror/state').Extension} pointing
   * @param {(isReplaced: boolean) => void} onEdit
   */
  constructor(parent, pointing, onEdit) {
    /** @private */
    this.extensions = [
      basics('Source'),
      language,
      lineNumbers(),
      highlightSpecialChars(),
      indentOnInput(),
      history(),
      keymap.of(historyKeymap),
      pointing,
      EditorView.updateListener.of(({ docChanged, changes }) => {
        if (docChanged) queueMicrotask(() => onEdit(removesMost(changes)))
      })
    ]
    this.view = new EditorView({ parent })
  }

  get text() {
    return this.view.state.doc.toString()
  }

  /**
   * It forgets its history, or undoing could bring back a link's code where that may run.
   * @param {string} doc
   */
  load(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }))
  }

  /** @param {import('../types').Problem[]} problems */
  underline(problems) {
    /** @type {import('@codemirror/lint').Diagnostic[]} */
    const diagnostics = problems.map(({ severity, msg, start, end }) => ({
      severity: severity === 'error' ? 'error' : 'warning',
      message: msg,
      from: start,
      to: end
    }))
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics))
  }

  /** @param {number} offset */
  placeOf(offset) {
    const { number, from } = this.view.state.doc.lineAt(offset)
    return `${number}:${offset - from + 1}`
  }

  /** @param {import('../types').Range} range */
  select({ start, end }) {
    const [head, anchor] = [start, end].map(offset => Math.min(offset, this.view.state.doc.length))
    this.view.focus()
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true })
  }
}
