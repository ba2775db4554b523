// The tab that shows what `corrections` changes, and why.

import { MergeView } from '@codemirror/merge'
import { byId } from './dom'
import { LANGUAGES, readOnly } from './editors'
import { listFindings } from './findings'

const LONGEST_DIFF_MS = 30

/** @type {MergeView | undefined} */
let merge

/** @param {import('../types').Comparison} comparison */
function compare({ plain, corrected }) {
  if (merge?.a.state.doc.toString() === plain && merge.b.state.doc.toString() === corrected) return
  merge?.destroy()
  merge = new MergeView({
    parent: byId('diff'),
    a: { doc: plain, extensions: [readOnly('Output without corrections'), LANGUAGES.script] },
    b: { doc: corrected, extensions: [readOnly('Output with corrections'), LANGUAGES.script] },
    gutter: false,
    collapseUnchanged: { margin: 1, minSize: 4 },
    diffConfig: { scanLimit: 5000, timeout: LONGEST_DIFF_MS }
  })
}

/**
 * @param {import('../types').Result} result
 * @param {import('./source-editor').SourceEditor} editor
 */
export function showCorrections({ corrections, comparison }, editor) {
  byId('correction-count').textContent = corrections.length ? String(corrections.length) : ''
  if (!comparison) return
  const causes = corrections.map(({ cause, msg, advice, start, end }) => ({
    kind: 'cause',
    label: cause,
    msg: advice ? `${msg} ${advice}` : msg,
    start,
    end
  }))
  listFindings(byId('causes'), causes, editor)
  const differs = comparison.plain !== comparison.corrected
  byId('sides').hidden = !differs
  byId('unexplained').hidden = !differs || causes.length > 0
  byId('unchanged').hidden = differs
  compare(comparison)
}
