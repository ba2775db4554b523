#include "html/tags.h"

#include "base/chars.h"
#include "base/lookup.h"
#include "base/scan.h"
#include "host/engine.h"

// The characters of a custom element's name, in the Basic Multilingual Plane.
static bool is_wide_name_unit(uint16_t unit) {
  static const uint16_t RANGES[][2] = {{0xb7, 0xb7},     {0xc0, 0xd6},     {0xd8, 0xf6},
                                       {0xf8, 0x37d},    {0x37f, 0x1fff},  {0x200c, 0x200d},
                                       {0x203f, 0x2040}, {0x2070, 0x218f}, {0x2c00, 0x2fef},
                                       {0x3001, 0xd7ff}, {0xf900, 0xfdcf}, {0xfdf0, 0xfffd}};
  for (uint32_t i = 0; i < VTC_COUNT(RANGES); i++) {
    if (unit >= RANGES[i][0] && unit <= RANGES[i][1]) return true;
  }
  return false;
}

static uint32_t scan_name_part(vtc_str source, uint32_t at) {
  if (!vtc_in_class(vtc_at(source, at), VTC_CHAR_TAG_START)) return at;
  for (at = vtc_skip_set(source, at + 1, VTC_SET({'a', 'z'}, VTC_ONLY('-'))); at < source.length; at++) {
    uint16_t unit = source.units[at];
    if (unit < 128 ? !vtc_in_class(unit, VTC_CHAR_TAG_NAME) : !is_wide_name_unit(unit)) break;
  }
  return at;
}

// name = (part ":")? part
uint32_t vtc_scan_tag_name(vtc_str source, uint32_t at) {
  uint32_t end = scan_name_part(source, at);
  if (end == at || vtc_at(source, end) != ':') return end;
  uint32_t local_end = scan_name_part(source, end + 1);
  return local_end > end + 1 ? local_end : end;
}

uint32_t vtc_find_tag(vtc_context *c, vtc_str name) {
  enum { LONGEST_CASELESS_TAG = 16 };
  uint32_t info = VTC_LOOKUP(tag, name);
  if (info || name.length > LONGEST_CASELESS_TAG) return info;
  if (vtc_skip_set_in(c->given, name, 0, VTC_SET({'a', 'z'}, VTC_ONLY('-'))) == name.length) return 0;
  vtc_str lower = vtc_lower_case(c, name);
  return VTC_LOOKUP(tag, lower) & VTC_CASELESS_TAG_GROUPS;
}
