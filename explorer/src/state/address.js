// Keeps the state in the page's address, and remembers whether its code may run.
// The permission lives in the history's entry, which outlasts a reload and which no link can set.

import { decodeLink, encodeLink } from './link'

const DRAFT = 'draft'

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

/**
 * Leaves a state behind in the history, for Back to return to.
 * @param {import('../types').State} state
 * @param {boolean} mayRun
 */
export async function leaveInHistory(state, mayRun) {
  const fragment = await encodeLink(state)
  history.replaceState({ mayRun: mayRun && fragment }, '', fragment)
  history.pushState(null, '', location.pathname + location.search)
}

/**
 * An address is made asynchronously, so a page that is going keeps the last keys in the tab's storage.
 * @param {import('../types').State} state
 * @param {boolean} mayRun
 */
export function keepDraft(state, mayRun) {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify({ address: location.href, state, mayRun }))
  } catch {
    // The storage is full or forbidden. The address has all but those keys.
  }
}

function takeDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? '{}')
    sessionStorage.removeItem(DRAFT)
    return draft.address === location.href ? draft : undefined
  } catch {
    return undefined
  }
}

/** @returns {Promise<{ state?: import('../types').State, mayRun?: boolean, fault?: string }>} */
export async function readAddress() {
  const draft = takeDraft()
  if (draft) return draft
  const fragment = location.hash
  if (!fragment) return {}
  const mayRun = history.state?.mayRun === fragment
  const state = await decodeLink(fragment)
  return typeof state === 'string' ? { fault: state } : { state, mayRun }
}
