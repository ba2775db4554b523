// Searches in text. Each returns the text's length when it finds nothing.
#ifndef VTC_BASE_SCAN_H
#define VTC_BASE_SCAN_H

#include "base/chars.h"
#include "base/window.h"

// The units for which `(unit & mask) == value`.
typedef struct {
  uint16_t mask, value;
} vtc_pattern;

#define VTC_UNIT(unit) ((vtc_pattern){0xffff, unit})
#define VTC_CONTROLS ((vtc_pattern){0xffe0, 0})
#define VTC_SURROGATES ((vtc_pattern){0xf800, 0xd800})
#define VTC_UNICODE_LINE_ENDS ((vtc_pattern){0xfffe, 0x2028})

VTC_INLINE bool vtc_matches(uint16_t unit, vtc_pattern pattern) {
  return (unit & pattern.mask) == pattern.value;
}

#if VTC_HAS_LANES
VTC_INLINE vtc_lanes vtc_lanes_match(vtc_lanes units, vtc_pattern pattern) {
  return vtc_lanes_equal(vtc_lanes_and(units, vtc_lanes_splat(pattern.mask)), vtc_lanes_splat(pattern.value));
}

VTC_INLINE uint64_t vtc_block_matches(const uint16_t *block, vtc_pattern a, vtc_pattern b, vtc_pattern c,
                                      vtc_pattern d) {
  vtc_lanes units = vtc_lanes_load(block);
  return vtc_lanes_bits(vtc_lanes_or(vtc_lanes_or(vtc_lanes_match(units, a), vtc_lanes_match(units, b)),
                                     vtc_lanes_or(vtc_lanes_match(units, c), vtc_lanes_match(units, d))));
}
#endif

// Repeating a pattern costs nothing once this is inlined.
VTC_INLINE uint32_t vtc_find_any(vtc_str s, uint32_t at, vtc_pattern a, vtc_pattern b, vtc_pattern c,
                                 vtc_pattern d) {
#if VTC_HAS_LANES
  if (s.length >= VTC_LANES) {
    uint32_t last_block = s.length - VTC_LANES;
    for (; at < last_block; at += VTC_LANES) {
      uint64_t bits = vtc_block_matches(s.units + at, a, b, c, d);
      if (bits) return at + vtc_first_lane(bits);
    }
    if (at >= s.length) return s.length;
    // The last block overlaps the one before it, so that nothing past the end is read.
    uint64_t bits = vtc_block_matches(s.units + last_block, a, b, c, d);
    bits >>= (at - last_block) * VTC_BITS_PER_LANE;
    return bits ? at + vtc_first_lane(bits) : s.length;
  }
#endif
  for (; at < s.length; at++) {
    uint16_t unit = s.units[at];
    if (vtc_matches(unit, a) || vtc_matches(unit, b) || vtc_matches(unit, c) || vtc_matches(unit, d))
      return at;
  }
  return s.length;
}

VTC_INLINE uint32_t vtc_find_either(vtc_str s, uint32_t at, uint16_t a, uint16_t b) {
  return vtc_find_any(s, at, VTC_UNIT(a), VTC_UNIT(b), VTC_UNIT(a), VTC_UNIT(b));
}

VTC_INLINE uint32_t vtc_find(vtc_str s, uint32_t at, uint16_t unit) {
  return vtc_find_either(s, at, unit, unit);
}

VTC_INLINE bool vtc_contains(vtc_str s, uint16_t unit) {
  return vtc_find(s, 0, unit) < s.length;
}

static inline uint32_t vtc_find_line_end(vtc_str s, uint32_t at) {
  return vtc_find_any(s, at, VTC_UNIT('\n'), VTC_UNIT('\r'), VTC_UNICODE_LINE_ENDS, VTC_UNICODE_LINE_ENDS);
}

static inline uint32_t vtc_find_separator(vtc_str s, uint32_t at) {
  return vtc_find_any(s, at, VTC_UNICODE_LINE_ENDS, VTC_UNICODE_LINE_ENDS, VTC_UNICODE_LINE_ENDS,
                      VTC_UNICODE_LINE_ENDS);
}

// Compilers turn this loop into one over lanes, which is several times quicker than a search.
static inline bool vtc_is_latin1(vtc_str s) {
  uint16_t bits = 0;
  for (size_t i = 0; i < s.length; i++) bits |= s.units[i];
  return bits < 0x100;
}

static inline uint32_t vtc_find_text(vtc_str s, uint32_t at, vtc_str part) {
  if (part.length == 0) return at < s.length ? at : s.length;
  while ((at = vtc_find(s, at, part.units[0])) < s.length && !vtc_has_at(s, at, part)) at++;
  return at;
}

// As vtc_find for an ASCII character, where the search is likely to cover a few blocks.
VTC_INLINE uint32_t vtc_find_far(vtc_str s, uint32_t at, uint8_t character) {
#if VTC_HAS_LANES
  for (; at + VTC_WINDOW <= s.length; at += VTC_WINDOW) {
    uint32_t found = vtc_window_matches(s.units + at, VTC_SET(VTC_ONLY(character)));
    if (found) return at + vtc_lowest_bit(found);
  }
#endif
  return vtc_find(s, at, character);
}

// As vtc_contains for an ASCII character, and quicker if `part` is a slice of `whole`.
VTC_INLINE bool vtc_part_contains(vtc_str whole, vtc_str part, uint8_t character) {
#if VTC_HAS_LANES
  if (vtc_fits_window(part, whole))
    return (vtc_window_matches(part.units, VTC_SET(VTC_ONLY(character))) & (VTC_BIT(part.length) - 1)) != 0;
#else
  (void)whole;
#endif
  return vtc_contains(part, character);
}

// As vtc_skip_space, for where a line break and its indentation are likely.
VTC_INLINE uint32_t vtc_skip_indentation(vtc_str s, uint32_t at) {
  return vtc_skip_space(s, vtc_skip_set(s, at, VTC_SET(VTC_ONLY(' '), VTC_ONLY('\n'), VTC_ONLY('\t'))));
}

#if VTC_HAS_LANES
// Lanes compare with a sign, so a unit from 0x8000 on lies below every bound.
VTC_INLINE vtc_lanes vtc_lanes_within(vtc_lanes units, uint16_t first, uint16_t last) {
  return vtc_lanes_and(vtc_lanes_above(units, vtc_lanes_splat(first - 1)),
                       vtc_lanes_above(vtc_lanes_splat(last + 1), units));
}
#endif

// As vtc_skip_class for VTC_CHAR_IDENTIFIER. A loop by units would mispredict at the end of each name.
VTC_INLINE uint32_t vtc_skip_identifier(vtc_str s, uint32_t at) {
#if VTC_HAS_LANES
  for (; at + VTC_LANES <= s.length; at += VTC_LANES) {
    vtc_lanes units = vtc_lanes_load(s.units + at);
    vtc_lanes letters = vtc_lanes_within(vtc_lanes_or(units, vtc_lanes_splat('a' - 'A')), 'a', 'z');
    vtc_lanes marks =
        vtc_lanes_or(vtc_lanes_match(units, VTC_UNIT('_')), vtc_lanes_match(units, VTC_UNIT('$')));
    uint64_t others = VTC_ALL_LANES & ~vtc_lanes_bits(vtc_lanes_or(vtc_lanes_or(letters, marks),
                                                                   vtc_lanes_within(units, '0', '9')));
    if (others) return at + vtc_first_lane(others);
  }
#endif
  return vtc_skip_class(s, at, VTC_CHAR_IDENTIFIER);
}

// The index after the last `unit`, or 0 if there is none.
static inline uint32_t vtc_after_last(vtc_str s, uint16_t unit) {
  uint32_t at = s.length;
  while (at > 0 && s.units[at - 1] != unit) at--;
  return at;
}

#endif
