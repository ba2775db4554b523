#include "style/variable_name.h"

#include "base/buffer.h"
#include "base/chars.h"

static uint32_t absorb(uint32_t hash, vtc_str text) {
  for (uint32_t i = 0; i < text.length; i++) hash = hash * 31 + text.units[i];
  return hash;
}

// What is negative as a signed number becomes twice its magnitude, which can take 33 bits.
static uint64_t without_sign(uint32_t hash) {
  return hash >> 31 ? 2 * (((uint64_t)1 << 32) - hash) : hash;
}

// The value that the hash-sum package gives for one string: it covers the string's class and type too.
static uint64_t hash_of(vtc_str start, vtc_str rest) {
  uint64_t hash = without_sign(absorb(0, VTC_STR("[object String]")));
  hash = without_sign(absorb((uint32_t)hash, VTC_STR("string")));
  return start.length || rest.length ? without_sign(absorb(absorb((uint32_t)hash, start), rest)) : hash;
}

void vtc_put_variable_name(vtc_buffer *b, vtc_str short_id, vtc_str expression, bool is_development) {
  if (is_development) {
    VTC_FORMAT(b, "%0-", short_id);
    for (uint32_t i = 0; i < expression.length; i++) {
      uint16_t unit = expression.units[i];
      vtc_put_unit(b, unit == '-' || vtc_in_class(unit, VTC_CHAR_WORD) ? unit : '_');
    }
    return;
  }
  uint64_t hash = hash_of(short_id, expression);
  for (uint32_t digit = hash >> 32 ? 9 : 8; digit--;)
    vtc_put_unit(b, u"0123456789abcdef"[hash >> 4 * digit & 15]);
}
