// Scans the name and the value of an attribute. These are hot, and so inline.
#ifndef VTC_HTML_ATTRIBUTES_H
#define VTC_HTML_ATTRIBUTES_H

#include "base/scan.h"

// Steps over what is surely part of a name, eight units at a time.
VTC_INLINE uint32_t vtc_skip_plain_name(vtc_str source, uint32_t at) {
#if VTC_HAS_LANES
  for (; at + VTC_LANES <= source.length; at += VTC_LANES) {
    vtc_lanes units = vtc_lanes_load(source.units + at);
    vtc_lanes plain = vtc_lanes_or(
        vtc_lanes_or(vtc_lanes_match(units, (vtc_pattern){0xffe0, 'a' - 1}),
                     vtc_lanes_match(units, (vtc_pattern){0xffe0, '@'})),
        vtc_lanes_or(vtc_lanes_match(units, VTC_UNIT('-')), vtc_lanes_match(units, VTC_UNIT(':'))));
    uint64_t others = VTC_ALL_LANES & ~vtc_lanes_bits(plain);
    if (others) return at + vtc_first_lane(others);
  }
#else
  (void)source;
#endif
  return at;
}

VTC_INLINE uint32_t vtc_scan_until(vtc_str source, uint32_t at, vtc_char_class class) {
  while (at < source.length && !vtc_in_class_or_space(source.units[at], class)) at++;
  return at;
}

// value = \s* "=" \s* ( '"' [^"]* '"'+ | "'" [^']* "'"+ | [^\s"'=<>`]+ )
// Returns the end of the attribute, which is `name_end` if no value follows.
static inline uint32_t vtc_scan_attribute_value(vtc_str source, uint32_t name_end, vtc_str *value) {
  uint32_t at = name_end + 1;
  if (!vtc_has_at(source, name_end, VTC_STR("=\""))) {
    at = vtc_skip_space(source, name_end);
    if (vtc_at(source, at) != '=') return name_end;
    at = vtc_skip_space(source, at + 1);
  }
  uint16_t quote = vtc_at(source, at);
  if (quote != '"' && quote != '\'') {
    uint32_t end = vtc_scan_until(source, at, VTC_CHAR_ENDS_BARE_VALUE);
    *value = vtc_slice(source, at, end);
    return end > at ? end : name_end;
  }
  uint32_t end = vtc_find_far(source, at + 1, quote);
  if (end == source.length) return name_end;
  *value = vtc_slice(source, at + 1, end);
  while (vtc_at(source, end) == quote) end++;
  return end;
}

#endif
