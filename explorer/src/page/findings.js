// A list of errors, tips or causes. Each is a button that leads to its place.

import { element } from './dom'

const MOST_LISTED = 100

/**
 * @param {HTMLElement} list
 * @param {Array<import('../types').Range & { kind: string, label: string, msg: string }>} findings
 * @param {import('./source-editor').SourceEditor} editor
 */
export function listFindings(list, findings, editor) {
  const items = findings
    .slice(0, MOST_LISTED)
    .map(finding =>
      element(
        'button',
        { onclick: () => editor.select(finding) },
        element('span', { className: `badge ${finding.kind}` }, finding.label),
        element('span', { className: 'place' }, editor.placeOf(finding.start)),
        element('span', { className: 'message' }, finding.msg)
      )
    )
  const rest = findings.length > MOST_LISTED ? [`${findings.length - MOST_LISTED} more are not listed.`] : []
  list.replaceChildren(...[...items, ...rest].map(item => element('li', {}, item)))
}
