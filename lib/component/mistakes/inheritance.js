'use strict'
// The facts of a component together with those of all its mixins and bases.

/**
 * @typedef {import('./definition').Facts} Facts
 * @typedef {{ entries: Map<string, { value: any, stamp: number }>, byKind: Map<string, string[]>, under?: Heritage }} Store
 */

/**
 * A chain of mixins shares one store, of which each link sees the first `size` entries. Copying would take
 * quadratic time.
 */
class Heritage {
  /**
   * @param {Store} [store]
   * @param {number} [size]
   */
  constructor(store = { entries: new Map(), byKind: new Map() }, size = 0) {
    /** @private */
    this.store = store
    /** @private */
    this.size = size
    /** @type {number} */
    this.total = size + (store.under ? store.under.total : 0)
  }

  /**
   * @private
   * @returns {Generator<Heritage>}
   */
  *layers() {
    for (let /** @type {Heritage | undefined} */ layer = this; layer; layer = layer.store.under) yield layer
  }

  /** @param {string} key */
  get(key) {
    for (let /** @type {Heritage | undefined} */ layer = this; layer; layer = layer.store.under) {
      const entry = layer.store.entries.get(key)
      if (entry && entry.stamp < layer.size) return entry.value
    }
    return undefined
  }

  /**
   * @param {string} kind
   * @returns {Generator<string>} the names of the facts of one kind
   */
  *namesOf(kind) {
    for (const { store, size } of this.layers()) {
      for (const key of store.byKind.get(kind) || []) {
        if (Object(store.entries.get(key)).stamp >= size) break
        yield key.slice(kind.length + 1)
      }
    }
  }

  /**
   * @param {Heritage} other
   * @returns {Generator<[string, any]>} the entries that this one is not known to share with it
   */
  *beyond(other) {
    const shared = new Map([...other.layers()].map(({ store, size }) => [store, size]))
    for (const { store, size } of this.layers()) {
      if (size <= Number(shared.get(store))) return
      for (const [key, { value, stamp }] of store.entries) {
        if (stamp >= size) break
        yield [key, value]
      }
    }
  }

  /**
   * @param {Iterable<[string, any]>} facts
   * @returns {Heritage} of a key that it has already, the old value stays
   */
  plus(facts) {
    const added = [...facts].filter(([key]) => this.get(key) === undefined)
    if (added.length === 0) return this
    const isLatest = this.size === this.store.entries.size
    const store = isLatest ? this.store : { entries: new Map(), byKind: new Map(), under: this }
    for (const [key, value] of added) {
      const kind = key.slice(0, key.indexOf(' '))
      if (store.entries.has(key)) continue
      store.entries.set(key, { value, stamp: store.entries.size })
      const keys = store.byKind.get(kind)
      if (keys) keys.push(key)
      else store.byKind.set(kind, [key])
    }
    return new Heritage(store, store.entries.size)
  }
}

const circular = () =>
  new Heritage().plus(
    ['name', 'prop', 'slot'].map(aspect => [`doubt ${aspect}`, 'Its mixins or bases form a circle'])
  )

class Lineage {
  /**
   * @param {Facts} facts its own
   * @param {() => Lineage[]} findBases
   */
  constructor(facts, findBases) {
    this.facts = facts
    /** @private */
    this.findBases = findBases
    /** @private @type {Lineage[] | undefined} */
    this.bases = undefined
    /** @private @type {Heritage | undefined} made once it is a base itself */
    this.heritage = undefined
    /** @private */
    this.isMerging = false
    this.isInherited = false
  }

  /** @private */
  merge() {
    const bases = /** @type {Lineage[]} */ (this.bases).map(base => base.heritage || circular())
    const [largest = new Heritage(), ...others] = bases.sort((one, other) => other.total - one.total)
    this.heritage = others.reduce((all, one) => all.plus(one.beyond(all)), largest).plus(this.facts)
  }

  /**
   * Chains of mixins may be deeper than the stack.
   * @returns {Heritage[]} of its own mixins and bases
   */
  inherited() {
    const own = this.bases || (this.bases = this.findBases())
    for (const pending = [...own]; pending.length; ) {
      const next = pending[pending.length - 1]
      next.isInherited = true
      if (!next.heritage && !next.isMerging) {
        next.isMerging = true
        for (const base of next.bases || (next.bases = next.findBases()))
          if (!base.isMerging) pending.push(base)
      } else {
        pending.pop()
        if (!next.heritage) next.merge()
      }
    }
    return own.map(base => /** @type {Heritage} */ (base.heritage))
  }

  /** @param {string} key */
  get(key) {
    if (this.facts.has(key)) return this.facts.get(key)
    return this.inherited().reduce((found, base) => (found === undefined ? base.get(key) : found), undefined)
  }

  /**
   * @param {string} kind
   * @returns {Generator<string>} a name may come twice
   */
  *namesOf(kind) {
    for (const key of this.facts.keys()) if (key.startsWith(`${kind} `)) yield key.slice(kind.length + 1)
    for (const base of this.inherited()) yield* base.namesOf(kind)
  }
}

module.exports = { Lineage }
