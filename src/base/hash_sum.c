#include "base/hash_sum.h"

#include "base/buffer.h"

// hash * 31 + unit, for each unit. Eight at a time, the products do not wait for each other.
static uint32_t absorb(uint32_t hash, vtc_str text) {
  static const uint32_t POWERS[] = {1742810335, 887503681, 28629151, 923521, 29791, 961, 31, 1};
  uint32_t at = 0;
  for (; at + VTC_COUNT(POWERS) <= text.length; at += VTC_COUNT(POWERS)) {
    uint32_t sum = 0;
    for (size_t i = 0; i < VTC_COUNT(POWERS); i++) sum += POWERS[i] * text.units[at + i];
    hash = hash * (POWERS[0] * 31) + sum;
  }
  for (; at < text.length; at++) hash = hash * 31 + text.units[at];
  return hash;
}

// What is negative as a signed number becomes twice its magnitude, which can take 33 bits.
static uint64_t without_sign(uint32_t hash) {
  return hash >> 31 ? 2 * (((uint64_t)1 << 32) - hash) : hash;
}

// It covers the string's class and type too.
vtc_hash_sum vtc_start_hash_sum(void) {
  uint64_t of_class = without_sign(absorb(0, VTC_STR("[object String]")));
  return (vtc_hash_sum){.value = without_sign(absorb((uint32_t)of_class, VTC_STR("string")))};
}

void vtc_add_to_hash_sum(vtc_hash_sum *hash, vtc_str text) {
  if (text.length) *hash = (vtc_hash_sum){.value = absorb((uint32_t)hash->value, text), .has_text = true};
}

void vtc_put_hash_sum(vtc_buffer *b, vtc_hash_sum hash) {
  uint64_t value = hash.has_text ? without_sign((uint32_t)hash.value) : hash.value;
  for (uint32_t digit = value >> 32 ? 9 : 8; digit--;)
    vtc_put_unit(b, u"0123456789abcdef"[value >> 4 * digit & 15]);
}
