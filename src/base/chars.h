// Character classes, with the meaning that they have in JavaScript.
#ifndef VTC_BASE_CHARS_H
#define VTC_BASE_CHARS_H

#include "base/str.h"
#include "generated/names.h"

VTC_INLINE bool vtc_in_class(uint16_t unit, vtc_char_class class) {
  return unit < 128 && (vtc_ascii_classes[unit] & class);
}

static inline bool vtc_is_wide_space(uint16_t unit) {
  if (unit < 0x1680) return unit == 0xa0;
  return unit == 0x1680 || (unit >= 0x2000 && unit <= 0x200a) || unit == 0x2028 || unit == 0x2029 ||
         unit == 0x202f || unit == 0x205f || unit == 0x3000 || unit == 0xfeff;
}

// For the classes that hold all of \s.
VTC_INLINE bool vtc_in_class_or_space(uint16_t unit, vtc_char_class class) {
  return unit < 128 ? (vtc_ascii_classes[unit] & class) != 0 : vtc_is_wide_space(unit);
}

VTC_INLINE bool vtc_is_space(uint16_t unit) {
  return vtc_in_class_or_space(unit, VTC_CHAR_SPACE);
}

static inline bool vtc_is_html_space(uint16_t unit) {
  return unit == ' ' || unit == '\n' || unit == '\t' || unit == '\r' || unit == '\f';
}

static inline bool vtc_is_line_end(uint16_t unit) {
  return unit == '\n' || unit == '\r' || unit == 0x2028 || unit == 0x2029;
}

static inline bool vtc_is_digit(uint16_t unit) {
  return unit >= '0' && unit <= '9';
}

static inline bool vtc_is_upper(uint16_t unit) {
  return unit >= 'A' && unit <= 'Z';
}

static inline uint16_t vtc_ascii_lower(uint16_t unit) {
  return vtc_is_upper(unit) ? (uint16_t)(unit + 32) : unit;
}

static inline uint16_t vtc_ascii_upper(uint16_t unit) {
  return unit >= 'a' && unit <= 'z' ? (uint16_t)(unit - 32) : unit;
}

// The value of a hexadecimal digit, or 16 for any other character.
static inline uint32_t vtc_digit_value(uint16_t unit) {
  if (vtc_is_digit(unit)) return (uint32_t)unit - '0';
  unit = vtc_ascii_lower(unit);
  return unit >= 'a' && unit <= 'f' ? (uint32_t)unit - 'a' + 10 : 16;
}

VTC_INLINE uint32_t vtc_skip_class(vtc_str s, uint32_t at, vtc_char_class class) {
  while (at < s.length && vtc_in_class(s.units[at], class)) at++;
  return at;
}

VTC_INLINE uint32_t vtc_skip_space(vtc_str s, uint32_t at) {
  while (at < s.length && vtc_is_space(s.units[at])) at++;
  return at;
}

static inline vtc_str vtc_trim(vtc_str s) {
  if (s.length == 0) return s;
  uint32_t from = vtc_skip_space(s, 0), to = s.length;
  while (to > from && vtc_is_space(s.units[to - 1])) to--;
  return vtc_slice(s, from, to);
}

// `lower` must be lower-case ASCII.
static inline bool vtc_has_at_caseless(vtc_str s, uint32_t at, vtc_str lower) {
  for (uint32_t i = 0; i < lower.length; i++) {
    if (vtc_ascii_lower(vtc_at(s, at + i)) != lower.units[i]) return false;
  }
  return true;
}

static inline bool vtc_equal_caseless(vtc_str s, vtc_str lower) {
  return s.length == lower.length && vtc_has_at_caseless(s, 0, lower);
}

#endif
