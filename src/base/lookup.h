// Reads the perfect hash tables that scripts/generate/perfect-hash.js builds.
#ifndef VTC_BASE_LOOKUP_H
#define VTC_BASE_LOOKUP_H

#include "base/str.h"
#include "generated/names.h"

// Returns 0 for a name that is not in the table.
VTC_INLINE uint32_t vtc_lookup(vtc_str name, const uint8_t *slots, const vtc_word *words, uint32_t multiplier,
                               uint32_t bits) {
  const uint16_t *u = name.units;
  uint32_t n = name.length;
  if (n == 0) return 0;
  uint32_t ends = u[0] | (uint32_t)u[n - 1] << 8 | (uint32_t)u[n >> 1] << 16 | n << 24;
  uint32_t inner = u[n >> 2] | (uint32_t)u[n - 1 - (n > 1)] << 8;
  const vtc_word *word = &words[slots[((ends + inner * 0x9e3779b1U) * multiplier) >> (32 - bits)]];
  return word->length == n && vtc_same_units(word->units, u, n) ? word->value : 0;
}

// `table` is the name of one in generated/names.h.
#define VTC_LOOKUP(table, name) vtc_lookup(name, vtc_##table##_slots, vtc_##table##_words, vtc_##table##_hash)

#endif
