'use strict'
// What Vue makes of a noted place, and what corrections make of it. Generated code does not say which of its
// differences belongs to which note, so each place is compiled both ways in a small template of its own.

const { agree, run, withLineFeeds } = require('../run')
const { elementsOf } = require('./elements')
const { codeExcerpts } = require('./excerpts')
const { Place } = require('./fragments')

/**
 * @typedef {import('./excerpts').Contrast} Contrast
 * @typedef {import('../../../core/diagnostics').Ranged} Ranged
 */

/** @param {Ranged[]} notes */
const startsOf = notes => [...new Set(notes.map(({ start = -1 }) => start))].sort((a, b) => a - b)

class Contrasts {
  /**
   * @param {string} source
   * @param {import('../run').CompilerOptions} options without corrections
   * @param {Ranged[]} notes all of the run with those options
   */
  constructor(source, options, notes) {
    this.source = source
    this.options = options
    this.notes = notes
    /** @private @type {Map<string, Contrast | undefined>} the notes of one place share their contrast */
    this.known = new Map()
    /** @private @type {import('./fragments').Survey | undefined} */
    this.knownSurvey = undefined
  }

  get survey() {
    if (this.knownSurvey) return this.knownSurvey
    return (this.knownSurvey = {
      source: this.source,
      whole: elementsOf(this.source, { ...this.options, corrections: true }),
      noted: startsOf(this.notes),
      delimiters: this.options.delimiters || ['{{', '}}']
    })
  }

  /**
   * A fragment counts only if it has the same note, no other place's, and two different outputs.
   * @param {Place} place
   * @param {string} msg
   */
  search(place, msg) {
    // Hoisting would tear the place's code away from its surroundings.
    for (const optimize of new Set([false, this.options.optimize])) {
      for (const { text, mostNotes } of place.fragments()) {
        const [plain, corrected] = [false, true].map(corrections =>
          run(withLineFeeds(text), { ...this.options, optimize, corrections })
        )
        const { notes } = corrected
        const isAlike = notes.some(note => note.msg === msg) && startsOf(notes).length <= mostNotes
        if (isAlike && !agree(plain, corrected)) return codeExcerpts(plain, corrected)
      }
    }
    return undefined
  }

  /** @param {Ranged} note */
  of({ msg, start, end = start }) {
    if (start === undefined) return undefined
    const place = new Place(this.survey, { start, end: Number(end) })
    const key = `${place.range.start} ${msg}`
    if (!this.known.has(key)) this.known.set(key, this.search(place, msg))
    return this.known.get(key)
  }
}

module.exports = { Contrasts }
