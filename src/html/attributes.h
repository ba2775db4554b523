// Scans the name and the value of an attribute. These are hot, and so inline.
#ifndef VTC_HTML_ATTRIBUTES_H
#define VTC_HTML_ATTRIBUTES_H

#include "base/scan.h"

// Steps over what is surely part of a name, which a bracket is not.
VTC_INLINE uint32_t vtc_skip_plain_name(vtc_str source, uint32_t at) {
  return vtc_skip_set(source, at, VTC_SET({'a', 'z'}, {'@', 'Z'}, VTC_ONLY(':'), VTC_ONLY('-')));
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
  uint32_t end = vtc_find_far(source, at + 1, (uint8_t)quote);
  if (end == source.length) return name_end;
  *value = vtc_slice(source, at + 1, end);
  while (vtc_at(source, end) == quote) end++;
  return end;
}

#endif
