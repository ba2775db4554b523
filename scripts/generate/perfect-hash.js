'use strict'
// Builds the collision-free tables that vtc_lookup in src/base/lookup.h reads.

const { rows } = require('./c-text')

function hash(word, multiplier, bits) {
  const at = index => word.charCodeAt(index)
  const last = word.length - 1
  const ends = at(0) | (at(last) << 8) | (at(word.length >> 1) << 16) | (word.length << 24)
  const inner = at(word.length >> 2) | (at(last - (word.length > 1 ? 1 : 0)) << 8)
  return Math.imul(ends + Math.imul(inner, 0x9e3779b1), multiplier) >>> (32 - bits)
}

function search(words) {
  for (let bits = 4; bits <= 12; bits++) {
    for (let attempt = 1; attempt < 20000; attempt++) {
      const multiplier = (Math.imul(attempt, 0x85ebca6b) | 1) >>> 0
      const taken = new Set()
      const fits = word => taken.size < taken.add(hash(word, multiplier, bits)).size
      if (words.every(fits)) return { bits, multiplier }
    }
  }
  throw new Error(`No perfect hash for ${words.join(' ')}`)
}

/** @param {Map<string, string>} values each word's value, as a C expression */
function perfectHash(name, values) {
  const words = [...values.keys()]
  if (words.length > 255) throw new Error(`${name} has too many words for one-byte slots`)
  const { bits, multiplier } = search(words)
  const slots = words.map((word, index) => `[${hash(word, multiplier, bits)}] = ${index + 1}`)
  const entries = words.map(word => `{u"${word}", ${word.length}, ${values.get(word)}}`)
  return {
    header: `extern const uint8_t vtc_${name}_slots[${1 << bits}];
extern const vtc_word vtc_${name}_words[${words.length + 1}];
#define vtc_${name}_hash ${multiplier}U, ${bits}
`,
    source: `const uint8_t vtc_${name}_slots[${1 << bits}] = {\n${rows(slots)}\n};
const vtc_word vtc_${name}_words[${words.length + 1}] = {\n${rows(['{u"", 0, 0}', ...entries])}\n};
`
  }
}

module.exports = { perfectHash }
