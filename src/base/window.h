// Looks for ASCII characters in a window of 32 units, or in half of one. Most names, values and indentations
// fit, so a search takes no branch that depends on their length, which a processor would often mispredict.
#ifndef VTC_BASE_WINDOW_H
#define VTC_BASE_WINDOW_H

#include "base/lanes.h"
#include "base/str.h"

enum { VTC_HALF_WINDOW = 2 * VTC_LANES, VTC_WINDOW = 2 * VTC_HALF_WINDOW };

// The characters from `first` to `last`, which must lie between 1 and 254.
typedef struct {
  uint8_t first, last;
} vtc_span;

// Unused spans are left out.
typedef struct {
  vtc_span spans[4];
} vtc_set;

#define VTC_ONLY(character)                                                                                  \
  { character, character }
#define VTC_SET(...) ((vtc_set){{__VA_ARGS__}})

VTC_INLINE bool vtc_in_span(uint16_t unit, vtc_span span) {
  return span.first && unit >= span.first && unit <= span.last;
}

VTC_INLINE bool vtc_in_set(uint16_t unit, vtc_set set) {
  return vtc_in_span(unit, set.spans[0]) || vtc_in_span(unit, set.spans[1]) ||
         vtc_in_span(unit, set.spans[2]) || vtc_in_span(unit, set.spans[3]);
}

// Whether `count` units can be read at `units`, as they lie in `whole`.
VTC_INLINE bool vtc_has_room(const uint16_t *units, uint32_t count, vtc_str whole) {
  return ((uintptr_t)units - (uintptr_t)whole.units) / 2 + count <= whole.length;
}

#if VTC_HAS_LANES
VTC_INLINE vtc_bytes vtc_bytes_in_span(vtc_bytes bytes, vtc_span span) {
  if (!span.first) return vtc_bytes_splat(0);
  if (span.first == span.last) return vtc_bytes_equal(bytes, vtc_bytes_splat(span.first));
  vtc_bytes offsets = vtc_bytes_minus(bytes, vtc_bytes_splat(span.first));
  return vtc_bytes_equal(offsets, vtc_bytes_least(offsets, vtc_bytes_splat(span.last - span.first)));
}

// A unit past Latin-1 is narrowed to 0 or 255, which no set holds.
VTC_INLINE uint32_t vtc_half_window_matches(const uint16_t *units, vtc_set set) {
  vtc_bytes bytes = vtc_bytes_narrow(vtc_lanes_load(units), vtc_lanes_load(units + VTC_LANES));
  return vtc_bytes_bits(vtc_bytes_or(
      vtc_bytes_or(vtc_bytes_in_span(bytes, set.spans[0]), vtc_bytes_in_span(bytes, set.spans[1])),
      vtc_bytes_or(vtc_bytes_in_span(bytes, set.spans[2]), vtc_bytes_in_span(bytes, set.spans[3]))));
}

// A bit for each unit of the window that is in the set.
VTC_INLINE uint32_t vtc_window_matches(const uint16_t *units, vtc_set set) {
  uint32_t second = vtc_half_window_matches(units + VTC_HALF_WINDOW, set);
  return vtc_half_window_matches(units, set) | second << VTC_HALF_WINDOW;
}
#endif

// Returns the first index from `at` on whose unit is not in the set. Such runs are short.
VTC_INLINE uint32_t vtc_skip_set(vtc_str s, uint32_t at, vtc_set set) {
#if VTC_HAS_LANES
  for (; at + VTC_HALF_WINDOW <= s.length; at += VTC_HALF_WINDOW) {
    uint32_t others = vtc_half_window_matches(s.units + at, set) ^ 0xffff;
    if (others) return at + vtc_lowest_bit(others);
  }
#endif
  while (at < s.length && vtc_in_set(s.units[at], set)) at++;
  return at;
}

// The same for a text that is likely a slice of `whole`, and too short to fill the lanes by itself.
VTC_INLINE uint32_t vtc_skip_set_in(vtc_str whole, vtc_str s, uint32_t at, vtc_set set) {
#if VTC_HAS_LANES
  for (; at < s.length && vtc_has_room(s.units + at, VTC_HALF_WINDOW, whole); at += VTC_HALF_WINDOW) {
    uint32_t others = vtc_half_window_matches(s.units + at, set) ^ 0xffff;
    if (others) {
      at += vtc_lowest_bit(others);
      break;
    }
  }
  if (at >= s.length) return s.length;
#else
  (void)whole;
#endif
  while (at < s.length && vtc_in_set(s.units[at], set)) at++;
  return at;
}

// Whether a window at the start of `part` covers it, and lies in `whole`.
VTC_INLINE bool vtc_fits_window(vtc_str part, vtc_str whole) {
  return part.length > 0 && part.length <= VTC_WINDOW && vtc_has_room(part.units, VTC_WINDOW, whole);
}

#endif
