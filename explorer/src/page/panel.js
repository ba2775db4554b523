// One of the two panels on the right: tabs, over a listing or a view with an element of its own.

import { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { say } from './dom'
import { LANGUAGES, readOnly, replaceText } from './editors'

/** @type {Record<string, (index: number, count: number) => number>} */
const MOVES = {
  ArrowLeft: (index, count) => (index + count - 1) % count,
  ArrowRight: (index, count) => (index + 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1
}

export class Panel {
  /**
   * @param {HTMLElement} root
   * @param {import('@codemirror/state').Extension} pointing
   * @param {() => void} onSwitch
   */
  constructor(root, pointing, onSwitch) {
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector))
    /** @private */
    this.parts = {
      body: part('[role=tabpanel]'),
      listing: part('.listing'),
      note: part('.note'),
      own: part('.own')
    }
    /** @private */
    this.tabs = Array.from(/** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[role=tab]')))
    /** @private */
    this.pointing = pointing
    this.editor = new EditorView({ parent: this.parts.listing })
    this.view = ''
    this.open(this.tabs[0].id)
    this.tabs.forEach((tab, index) => {
      tab.onclick = () => {
        this.open(tab.id)
        onSwitch()
      }
      tab.onkeydown = event => {
        const next = this.tabs[MOVES[event.key]?.(index, this.tabs.length)]
        if (!next) return
        event.preventDefault()
        next.focus()
        next.click()
      }
    })
  }

  /** @param {string} view the id of a tab */
  open(view) {
    if (view === this.view) return
    this.view = view
    const { body, listing, note, own } = this.parts
    for (const tab of this.tabs) {
      tab.ariaSelected = String(tab.id === view)
      tab.tabIndex = tab.id === view ? 0 : -1
      if (tab.id !== view) continue
      const language = LANGUAGES[/** @type {keyof typeof LANGUAGES} */ (tab.dataset.language)]
      // The spans count a carriage return as one character.
      const asIs = EditorState.lineSeparator.of('\n')
      const extensions = [readOnly(String(tab.textContent)), language ?? [], asIs, this.pointing]
      this.editor.setState(EditorState.create({ extensions }))
      listing.hidden = !language
      own.hidden = Boolean(language)
    }
    body.setAttribute('aria-labelledby', view)
    say(note, undefined)
  }

  /**
   * @param {import('../types').Listing | string | undefined} listing
   * @returns {import('../types').Span[]}
   */
  show(listing) {
    if (listing === undefined) return []
    const isNote = typeof listing === 'string'
    say(this.parts.note, isNote ? listing : undefined)
    this.parts.listing.hidden = isNote
    replaceText(this.editor, isNote ? '' : listing.text)
    return isNote ? [] : listing.spans
  }
}
