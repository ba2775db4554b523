// Keeps the state in the page's address, and remembers whether its code may run.
// The permission lives in the history's entry, which outlasts a reload and which no link can set.

import { decodeLink, encodeLink } from './link'

let latest = 0

/**
 * @param {import('../types').State} state
 * @param {boolean} mayRun
 */
export async function saveToAddress(state, mayRun) {
  const [turn, before] = [++latest, location.hash]
  const fragment = await encodeLink(state)
  if (turn === latest && before === location.hash)
    history.replaceState({ mayRun: mayRun && fragment }, '', fragment)
}

/** @returns {Promise<{ state?: import('../types').State, mayRun?: boolean, fault?: string }>} */
export async function readAddress() {
  const fragment = location.hash
  if (!fragment) return {}
  const mayRun = history.state?.mayRun === fragment
  const state = await decodeLink(fragment)
  return typeof state === 'string' ? { fault: state } : { state, mayRun }
}
