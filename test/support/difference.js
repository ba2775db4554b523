'use strict'
// Compares object graphs. Jest's own equality is too slow on an AST, whose every node points back up,
// and cannot tell a shared element from a copy of it.

// Callers list the keys of these maps, so their order is part of the result.
const ORDERED = new Set([
  'attrsMap',
  'rawAttrsMap',
  'events',
  'nativeEvents',
  'scopedSlots',
  'modifiers',
  'attrs'
])

const isObject = value => typeof value === 'object' && value !== null

function pathOf(pair) {
  const keys = []
  for (let step = pair; step; step = step.holder) keys.push(step.key)
  return keys.reverse().join('.')
}

function describe(expected, actual) {
  let from = 0
  if (typeof expected === 'string' && typeof actual === 'string') {
    while (expected[from] === actual[from]) from++
    from = Math.max(0, from - 60)
  }
  const show = value => {
    if (typeof value === 'string')
      return (from > 0 ? '…' : '') + JSON.stringify(value.slice(from, from + 200))
    return isObject(value) ? `an object with the keys [${Object.keys(value)}]` : String(value)
  }
  return `expected ${show(expected)}, got ${show(actual)}`
}

function shapeProblem({ key, expected, actual }) {
  if (Array.isArray(expected) !== Array.isArray(actual)) return 'only one is an array'
  if (Array.isArray(expected)) {
    return expected.length === actual.length
      ? null
      : `expected ${expected.length} items, got ${actual.length}`
  }
  const keys = Object.keys(actual)
  const extra = keys.find(name => !Object.hasOwn(expected, name))
  if (extra !== undefined) return `unexpected key ${JSON.stringify(extra)}`
  return ORDERED.has(key) && String(keys) !== String(Object.keys(expected))
    ? describe(expected, actual)
    : null
}

/**
 * Describes the first difference, or returns null. Any two functions are equal, a key that `expected`
 * holds as undefined may be absent, and elements must be shared in the same places.
 */
function difference(expectedRoot, actualRoot) {
  const partners = new Map()
  const taken = new Set()
  const pending = [{ key: 'outcome', expected: expectedRoot, actual: actualRoot }]
  while (pending.length > 0) {
    const pair = pending.pop()
    const { expected, actual } = pair
    if (typeof expected === 'function' && typeof actual === 'function') continue
    if (!isObject(expected) || !isObject(actual)) {
      if (Object.is(expected, actual)) continue
      return `${pathOf(pair)}: ${describe(expected, actual)}`
    }
    if (partners.get(expected) === actual) continue
    if (expected.type === 1) {
      if (partners.has(expected) || taken.has(actual)) return `${pathOf(pair)}: not the same element`
      taken.add(actual)
    }
    partners.set(expected, actual)
    const problem = shapeProblem(pair)
    if (problem) return `${pathOf(pair)}: ${problem}`
    for (const key of Object.keys(expected).reverse()) {
      pending.push({ key, expected: expected[key], actual: actual[key], holder: pair })
    }
  }
  return null
}

module.exports = { difference }
