'use strict'
// <!-- vtcn-ignore cause -->, which silences a cause for the start tag and the own text of the next element.

const { indexAt } = require('../../source/lines')

/**
 * @typedef {import('../check/finding').Finding} Finding
 * @typedef {import('../../core/session').Node} Element
 */

const MARK = 'vtcn-ignore'

/**
 * @param {import('./source').Source} source
 * @param {Finding[]} findings
 */
function withoutSilenced(source, findings) {
  const facts = findings.some(({ cause, file }) => cause && file.text.includes(MARK)) && source.template
  if (!facts) return findings
  const { template, comments, skipped } = facts
  const elements = facts.elements.filter(({ start, end }) => start !== undefined && end !== undefined)
  const starts = elements.map(({ start }) => start + skipped)
  /** @type {Map<Element, string[]>} */
  const silenced = new Map()
  for (const { text, end } of comments) {
    const [mark, ...causes] = text.trim().split(/[\s,]+/)
    const next = elements[starts[0] >= end ? 0 : indexAt(starts, end - 1) + 1]
    if (mark === MARK) silenced.set(next, [...(silenced.get(next) || []), ...causes])
  }
  const places = elements.map(({ start, end }) =>
    template.origin.locate({ msg: '', start: start + skipped, end: end + skipped })
  )
  const placeOf = new Map(elements.map((element, index) => [element, places[index]]))
  const startsInFile = places.map(({ start }) => start)
  return findings.filter(({ cause = '', file, start = -1 }) => {
    /** @type {Element | undefined} */
    let element =
      file.name === template.file.name && start >= startsInFile[0]
        ? elements[indexAt(startsInFile, start)]
        : undefined
    while (element && !(start < Number(Object(placeOf.get(element)).end))) element = element.parent
    return !(element && (silenced.get(element) || []).includes(cause))
  })
}

module.exports = { withoutSilenced }
