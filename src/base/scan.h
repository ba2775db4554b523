// Searches in text, for the units of a set. Each returns the text's length when it finds nothing.
//
// A search goes by lanes of 8 units, or by a window of 32 or half of one. Most names, values and indentations
// fit a window, so their length decides no branch, which a processor would often mispredict.
#ifndef VTC_BASE_SCAN_H
#define VTC_BASE_SCAN_H

#include "base/chars.h"
#include "base/lanes.h"

enum { VTC_HALF_WINDOW = 2 * VTC_LANES, VTC_WINDOW = 2 * VTC_HALF_WINDOW };

// The units from `first` to `last`. For a search by windows they must lie between 1 and 254.
typedef struct {
  uint16_t first, last;
} vtc_span;

typedef struct {
  vtc_span spans[5];
  uint32_t count;
} vtc_set;

// clang-format off
#define VTC_ONLY(unit) {unit, unit}
#define VTC_CONTROLS {0, 0x1f}
#define VTC_SURROGATES {0xd800, 0xdfff}
#define VTC_UNICODE_LINE_ENDS {0x2028, 0x2029}
#define VTC_SET(...) ((vtc_set){{__VA_ARGS__}, VTC_COUNT(((vtc_span[]){__VA_ARGS__}))})
// clang-format on
#define VTC_IDENTIFIER_UNITS VTC_SET({'a', 'z'}, {'A', 'Z'}, {'0', '9'}, VTC_ONLY('_'), VTC_ONLY('$'))

// Joins a test of each span of a set. It is no loop, so that it folds to the tests themselves at any level of
// optimization.
#define VTC_ANY_SPAN(join, test, subject, set)                                                               \
  join(join(join(test(subject, set, 0), test(subject, set, 1)),                                              \
            join(test(subject, set, 2), test(subject, set, 3))),                                             \
       test(subject, set, 4))

VTC_INLINE bool vtc_in_span(uint16_t unit, vtc_set set, uint32_t index) {
  return index < set.count && unit >= set.spans[index].first && unit <= set.spans[index].last;
}

VTC_INLINE bool vtc_either(bool a, bool b) {
  return a || b;
}

VTC_INLINE bool vtc_in_set(uint16_t unit, vtc_set set) {
  return VTC_ANY_SPAN(vtc_either, vtc_in_span, unit, set);
}

#if VTC_HAS_LANES
VTC_INLINE vtc_lanes vtc_lanes_in_span(vtc_lanes units, vtc_set set, uint32_t index) {
  vtc_span span = set.spans[index];
  if (index >= set.count) return vtc_lanes_splat(0);
  if (span.first == span.last) return vtc_lanes_equal(units, vtc_lanes_splat(span.first));
  vtc_lanes offsets = vtc_lanes_minus(units, vtc_lanes_splat(span.first));
  return vtc_lanes_equal(vtc_lanes_excess(offsets, vtc_lanes_splat((uint16_t)(span.last - span.first))),
                         vtc_lanes_splat(0));
}

// VTC_BITS_PER_LANE bits for each unit of the lanes that is in the set.
VTC_INLINE uint64_t vtc_lane_matches(const uint16_t *units, vtc_set set) {
  vtc_lanes lanes = vtc_lanes_load(units);
  return vtc_lanes_bits(VTC_ANY_SPAN(vtc_lanes_or, vtc_lanes_in_span, lanes, set));
}

VTC_INLINE vtc_bytes vtc_bytes_in_span(vtc_bytes bytes, vtc_set set, uint32_t index) {
  vtc_span span = set.spans[index];
  if (index >= set.count) return vtc_bytes_splat(0);
  if (span.first == span.last) return vtc_bytes_equal(bytes, vtc_bytes_splat(span.first));
  vtc_bytes offsets = vtc_bytes_minus(bytes, vtc_bytes_splat(span.first));
  return vtc_bytes_equal(offsets, vtc_bytes_least(offsets, vtc_bytes_splat(span.last - span.first)));
}

// A bit for each unit that is in the set. A unit past Latin-1 is narrowed to 0 or 255.
VTC_INLINE uint32_t vtc_half_window_matches(const uint16_t *units, vtc_set set) {
  vtc_bytes bytes = vtc_bytes_narrow(vtc_lanes_load(units), vtc_lanes_load(units + VTC_LANES));
  return vtc_bytes_bits(VTC_ANY_SPAN(vtc_bytes_or, vtc_bytes_in_span, bytes, set));
}

VTC_INLINE uint32_t vtc_window_matches(const uint16_t *units, vtc_set set) {
  uint32_t second = vtc_half_window_matches(units + VTC_HALF_WINDOW, set);
  return vtc_half_window_matches(units, set) | second << VTC_HALF_WINDOW;
}
#endif

// How many of the `most` units at `units` are in the set before one is not. `most` is a window or half of
// one.
VTC_INLINE uint32_t vtc_run_in_window(const uint16_t *units, uint32_t most, vtc_set set) {
#if VTC_HAS_LANES
  uint64_t matches =
      most == VTC_WINDOW ? vtc_window_matches(units, set) : vtc_half_window_matches(units, set);
  return vtc_lowest_bit(~matches);
#else
  uint32_t length = 0;
  while (length < most && vtc_in_set(units[length], set)) length++;
  return length;
#endif
}

// By lanes, so the set may hold any unit.
VTC_INLINE uint32_t vtc_find_set(vtc_str s, uint32_t at, vtc_set set) {
#if VTC_HAS_LANES
  if (s.length >= VTC_LANES) {
    uint32_t last_block = s.length - VTC_LANES;
    for (; at < last_block; at += VTC_LANES) {
      uint64_t bits = vtc_lane_matches(s.units + at, set);
      if (bits) return at + vtc_first_lane(bits);
    }
    if (at >= s.length) return s.length;
    // The last block overlaps the one before it, so that nothing past the end is read.
    uint64_t bits = vtc_lane_matches(s.units + last_block, set) >> (at - last_block) * VTC_BITS_PER_LANE;
    return bits ? at + vtc_first_lane(bits) : s.length;
  }
#endif
  while (at < s.length && !vtc_in_set(s.units[at], set)) at++;
  return at < s.length ? at : s.length;
}

// By windows, for a search that is likely to cover a few lanes.
VTC_INLINE uint32_t vtc_find_set_far(vtc_str s, uint32_t at, vtc_set set) {
#if VTC_HAS_LANES
  for (; at + VTC_WINDOW <= s.length; at += VTC_WINDOW) {
    uint32_t found = vtc_window_matches(s.units + at, set);
    if (found) return at + vtc_lowest_bit(found);
  }
#endif
  return vtc_find_set(s, at, set);
}

// Returns the first index from `at` on whose unit is not in the set. It goes by half windows.
VTC_INLINE uint32_t vtc_skip_set(vtc_str s, uint32_t at, vtc_set set) {
  for (; at + VTC_HALF_WINDOW <= s.length; at += VTC_HALF_WINDOW) {
    uint32_t run = vtc_run_in_window(s.units + at, VTC_HALF_WINDOW, set);
    if (run < VTC_HALF_WINDOW) return at + run;
  }
#if VTC_HAS_LANES
  if (at + VTC_LANES <= s.length) {
    uint64_t others = VTC_ALL_LANES & ~vtc_lane_matches(s.units + at, set);
    if (others) return at + vtc_first_lane(others);
    at += VTC_LANES;
  }
#endif
  while (at < s.length && vtc_in_set(s.units[at], set)) at++;
  return at;
}

// Whether `count` units can be read at `units`, as they lie in `whole`.
VTC_INLINE bool vtc_has_room(const uint16_t *units, uint32_t count, vtc_str whole) {
  return ((uintptr_t)units - (uintptr_t)whole.units) / 2 + count <= whole.length;
}

// As vtc_skip_set, for a text that is likely a slice of `whole`, and too short to fill half a window by
// itself.
VTC_INLINE uint32_t vtc_skip_set_in(vtc_str whole, vtc_str s, uint32_t at, vtc_set set) {
  for (; at < s.length && vtc_has_room(s.units + at, VTC_HALF_WINDOW, whole); at += VTC_HALF_WINDOW) {
    uint32_t run = vtc_run_in_window(s.units + at, VTC_HALF_WINDOW, set);
    if (run < VTC_HALF_WINDOW) return at + run < s.length ? at + run : s.length;
  }
  while (at < s.length && vtc_in_set(s.units[at], set)) at++;
  return at < s.length ? at : s.length;
}

// Whether a window at the start of `part` covers it, and lies in `whole`.
VTC_INLINE bool vtc_fits_window(vtc_str part, vtc_str whole) {
  return part.length > 0 && part.length <= VTC_WINDOW && vtc_has_room(part.units, VTC_WINDOW, whole);
}

// Copies a slice of `whole`. A copy of one size needs no branches, so it may write as many as `usual` units.
VTC_INLINE void vtc_copy_part(uint16_t *target, vtc_str whole, vtc_str part, uint32_t usual) {
  if (part.length <= usual && vtc_has_room(part.units, usual, whole)) {
    memcpy(target, part.units, (size_t)usual * 2);
  } else {
    memcpy(target, part.units, (size_t)part.length * 2);
  }
}

VTC_INLINE uint32_t vtc_find(vtc_str s, uint32_t at, uint16_t unit) {
  return vtc_find_set(s, at, VTC_SET(VTC_ONLY(unit)));
}

VTC_INLINE uint32_t vtc_find_either(vtc_str s, uint32_t at, uint16_t a, uint16_t b) {
  return vtc_find_set(s, at, VTC_SET(VTC_ONLY(a), VTC_ONLY(b)));
}

VTC_INLINE uint32_t vtc_find_far(vtc_str s, uint32_t at, uint8_t character) {
  return vtc_find_set_far(s, at, VTC_SET(VTC_ONLY(character)));
}

static inline uint32_t vtc_find_line_end(vtc_str s, uint32_t at) {
  return vtc_find_set(s, at, VTC_SET(VTC_ONLY('\n'), VTC_ONLY('\r'), VTC_UNICODE_LINE_ENDS));
}

static inline uint32_t vtc_find_separator(vtc_str s, uint32_t at) {
  return vtc_find_set(s, at, VTC_SET(VTC_UNICODE_LINE_ENDS));
}

static inline uint32_t vtc_find_text(vtc_str s, uint32_t at, vtc_str part) {
  if (part.length == 0) return at < s.length ? at : s.length;
  while ((at = vtc_find(s, at, part.units[0])) < s.length && !vtc_has_at(s, at, part)) at++;
  return at;
}

VTC_INLINE bool vtc_contains(vtc_str s, uint16_t unit) {
  return vtc_find(s, 0, unit) < s.length;
}

// For a set of ASCII characters. It is quick if `part` is a slice of `whole`.
VTC_INLINE bool vtc_part_has_any(vtc_str whole, vtc_str part, vtc_set set) {
#if VTC_HAS_LANES
  if (vtc_fits_window(part, whole))
    return (vtc_window_matches(part.units, set) & (VTC_BIT(part.length) - 1)) != 0;
#else
  (void)whole;
#endif
  return vtc_find_set(part, 0, set) < part.length;
}

VTC_INLINE bool vtc_part_contains(vtc_str whole, vtc_str part, uint8_t character) {
  return vtc_part_has_any(whole, part, VTC_SET(VTC_ONLY(character)));
}

// As vtc_skip_space, for where a line break and its indentation are likely.
VTC_INLINE uint32_t vtc_skip_indentation(vtc_str s, uint32_t at) {
  return vtc_skip_space(s, vtc_skip_set(s, at, VTC_SET(VTC_ONLY(' '), VTC_ONLY('\n'), VTC_ONLY('\t'))));
}

// The index after the last `unit`, or 0 if there is none.
static inline uint32_t vtc_after_last(vtc_str s, uint16_t unit) {
  uint32_t at = s.length;
  while (at > 0 && s.units[at - 1] != unit) at--;
  return at;
}

// Compilers turn these two loops into ones over lanes, which are several times quicker than a search.
static inline bool vtc_is_latin1(vtc_str s) {
  uint16_t bits = 0;
  for (size_t i = 0; i < s.length; i++) bits |= s.units[i];
  return bits < 0x100;
}

static inline uint32_t vtc_count(vtc_str s, uint16_t unit) {
  uint32_t count = 0;
  for (size_t i = 0; i < s.length; i++) count += s.units[i] == unit;
  return count;
}

#endif
