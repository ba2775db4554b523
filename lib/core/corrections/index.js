'use strict'
// Every correction. The core's VTC_FIX_ numbers and its list of habits (`npm run generate`), the messages and the
// causes come from here.

const { COMPONENT } = require('./component')
const { SCRIPT } = require('./script')
const { STYLE } = require('./style')
const { TEMPLATE } = require('./template')

/**
 * @typedef {import('./row').Correction} Correction
 * @typedef {import('../diagnostics').NotedPlace} NotedPlace
 * @typedef {import('../diagnostics').Ranged & { cause: string }} Note
 */

const TABLE = { ...TEMPLATE, ...STYLE, ...SCRIPT, ...COMPONENT }

/** @type {Array<[string, Correction]>} */
const ROWS = Object.entries(TABLE)

/** @param {Correction} row */
const isHabit = row => row.now === undefined

const NOTED = ROWS.filter(([, row]) => !row.foundByComparing)

/** Those that the core notes, in the order of their numbers: the faults, then the habits. */
const CORRECTIONS = Object.fromEntries([
  ...NOTED.filter(([, row]) => !isHabit(row)),
  ...NOTED.filter(([, row]) => isHabit(row))
])
const BY_NUMBER = Object.values(CORRECTIONS)

const CAUSES = [...new Set(ROWS.map(([, { cause }]) => cause))]
const HABITS = new Set(ROWS.filter(([, row]) => isHabit(row)).map(([, { cause }]) => cause))
const ADVICE = new Map(ROWS.filter(([, row]) => row.advice).map(([, { cause, advice }]) => [cause, advice]))

/** @param {string | undefined} cause */
const adviceOn = cause => ADVICE.get(String(cause))

/**
 * @param {Pick<Correction, 'msg' | 'now'>} row a fault
 * @returns {string} what Vue does, and what happens by default
 */
const tipText = ({ msg, now }) => `${msg} ${now}`

/**
 * @param {NotedPlace} place
 * @returns {Note}
 */
function noteOn({ correction, start, end }) {
  const { cause, msg } = BY_NUMBER[correction]
  return { cause, msg, start, end }
}

/**
 * @param {NotedPlace[]} places
 * @returns {import('../diagnostics').Ranged[]} one for each fault among them, however often the core has met it
 */
function tipsOn(places) {
  const faults = places.filter(({ correction }) => !isHabit(BY_NUMBER[correction]))
  const distinct = new Map(faults.map(place => [`${place.correction} ${place.start} ${place.end}`, place]))
  return [...distinct.values()].map(({ correction, start, end }) => ({
    msg: tipText(BY_NUMBER[correction]),
    start,
    end
  }))
}

module.exports = { CAUSES, CORRECTIONS, HABITS, TABLE, adviceOn, isHabit, noteOn, tipText, tipsOn }
