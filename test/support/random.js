'use strict'
// A seeded source of choices, so that every generated input can be made again from its seed.

class Random {
  constructor(seed) {
    this.state = seed >>> 0
  }

  /** A number in [0, 1): a Weyl sequence through an integer hash, so that close seeds differ at once. */
  next() {
    this.state = (this.state + 0x9e3779b9) >>> 0
    let bits = this.state
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
  }

  below(limit) {
    return Math.floor(this.next() * limit)
  }

  /** An integer from `min` to `max`, both included. */
  between(min, max) {
    return min + this.below(max - min + 1)
  }

  chance(probability) {
    return this.next() < probability
  }

  pick(choices) {
    return choices[this.below(choices.length)]
  }

  /** Picks from `[weight, choice]` pairs. */
  weighted(pairs) {
    let left = this.next() * pairs.reduce((sum, [weight]) => sum + weight, 0)
    return pairs.find(([weight]) => (left -= weight) < 0)[1]
  }

  /** From `min` to `max` results of `make`. */
  list(min, max, make) {
    return Array.from({ length: this.between(min, max) }, (_, index) => make(index))
  }

  shuffled(items) {
    const result = items.slice()
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      ;[result[i], result[j]] = [result[j], result[i]]
    }
    return result
  }
}

module.exports = { Random }
