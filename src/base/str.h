// Slices of UTF-16 text.
#ifndef VTC_BASE_STR_H
#define VTC_BASE_STR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// For small functions that only pay off once their constant arguments are folded in.
#if defined(__GNUC__)
#define VTC_INLINE static inline __attribute__((always_inline))
#define VTC_COLD __attribute__((cold, noinline))
#elif defined(_MSC_VER)
#define VTC_INLINE static __forceinline
#define VTC_COLD __declspec(noinline)
#else
#define VTC_INLINE static inline
#define VTC_COLD
#endif

// No units at all is JavaScript's undefined, which differs from an empty string.
typedef struct {
  const uint16_t *units;
  uint32_t length;
} vtc_str;

// Offsets into the text that the job was given; VTC_NOWHERE for one that is not known.
typedef struct {
  int32_t start, end;
} vtc_range;

enum { VTC_NOWHERE = -1 };

#define VTC_COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
#define VTC_BIT(index) ((uint64_t)1 << (index))
#define VTC_LITERAL(text)                                                                                    \
  { u"" text, VTC_COUNT(u"" text) - 1 }
#define VTC_STR(text) ((vtc_str)VTC_LITERAL(text))
#define VTC_UNDEFINED ((vtc_str){NULL, 0})
#define VTC_NO_RANGE ((vtc_range){VTC_NOWHERE, VTC_NOWHERE})
#define VTC_IS(str, text) vtc_equal(str, VTC_STR(text))
#define VTC_STARTS(str, text) vtc_has_at(str, 0, VTC_STR(text))

static inline vtc_str vtc_slice(vtc_str s, uint32_t from, uint32_t to) {
  return (vtc_str){s.units + from, to - from};
}

static inline vtc_str vtc_from(vtc_str s, uint32_t from) {
  return vtc_slice(s, from, s.length);
}

static inline const uint16_t *vtc_end_of(vtc_str s) {
  return s.units + s.length;
}

static inline vtc_str vtc_between(const uint16_t *start, const uint16_t *end) {
  return (vtc_str){start, (uint32_t)(end - start)};
}

// Gives 0 past either end, so that a scanner can look ahead without a check of its own.
VTC_INLINE uint16_t vtc_at(vtc_str s, uint32_t index) {
  return index < s.length ? s.units[index] : 0;
}

static inline uint16_t vtc_last(vtc_str s) {
  return vtc_at(s, s.length - 1);
}

// Not 0 if the `width` units at `at` differ; `width` is at most 4.
VTC_INLINE uint64_t vtc_difference(const uint16_t *a, const uint16_t *b, uint32_t at, size_t width) {
  uint64_t left = 0, right = 0;
  memcpy(&left, a + at, width * 2);
  memcpy(&right, b + at, width * 2);
  return left ^ right;
}

// Names are short, and a few overlapping loads are quicker than a call of memcmp.
VTC_INLINE bool vtc_same_units(const uint16_t *a, const uint16_t *b, uint32_t length) {
  if (length < 2) return length == 0 || a[0] == b[0];
  if (length < 4) return !(vtc_difference(a, b, 0, 2) | vtc_difference(a, b, length - 2, 2));
  for (uint32_t at = 4; at + 4 < length; at += 4) {
    if (vtc_difference(a, b, at, 4)) return false;
  }
  return !(vtc_difference(a, b, 0, 4) | vtc_difference(a, b, length - 4, 4));
}

VTC_INLINE bool vtc_equal(vtc_str a, vtc_str b) {
  return a.length == b.length && vtc_same_units(a.units, b.units, b.length);
}

VTC_INLINE bool vtc_has_at(vtc_str s, uint32_t at, vtc_str part) {
  return at <= s.length && s.length - at >= part.length &&
         (part.length == 0 || vtc_same_units(s.units + at, part.units, part.length));
}

static inline bool vtc_lies_in(vtc_str part, vtc_str whole) {
  uintptr_t offset = ((uintptr_t)part.units - (uintptr_t)whole.units) / 2;
  return offset <= whole.length && part.length <= whole.length - offset;
}

// JavaScript's `a || b`.
static inline vtc_str vtc_or(vtc_str a, vtc_str b) {
  return a.length ? a : b;
}

#endif
