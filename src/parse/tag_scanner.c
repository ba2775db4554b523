#include "parse/tag_scanner.h"

#include "base/text.h"
#include "corrections/corrections.h"
#include "parse/directives/directives.h"
#include "parse/entities.h"
#include "parse/source.h"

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
  for (at++; at < source.length; at++) {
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

// Steps over what is surely part of a name, eight units at a time.
VTC_INLINE uint32_t skip_plain_name(vtc_str source, uint32_t at) {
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

VTC_INLINE uint32_t scan_until(vtc_str source, uint32_t at, vtc_char_class class) {
  while (at < source.length && !vtc_in_class_or_space(source.units[at], class)) at++;
  return at;
}

// prefix = "@" | ":" | "#" | "v-" [\w-]+ ":"
static uint32_t scan_directive_prefix(vtc_str source, uint32_t at) {
  uint16_t first = source.units[at];
  if (first == '@' || first == ':' || first == '#') return at + 1;
  if (first != 'v' || vtc_at(source, at + 1) != '-') return at;
  uint32_t end = at + 2;
  while (vtc_in_class(vtc_at(source, end), VTC_CHAR_WORD) || vtc_at(source, end) == '-') end++;
  return end > at + 2 && vtc_at(source, end) == ':' ? end + 1 : at;
}

// A dynamic argument may hold anything but "=", so its name can run past blanks and even past the tag.
// name = (prefix "[" [^=]+? "]")? [^\s"'<>/=]*
static uint32_t scan_attribute_name(vtc_tag_scanner *scanner, vtc_str source, uint32_t at) {
  uint32_t bracket = scan_directive_prefix(source, at);
  if (bracket > at && vtc_at(source, bracket) == '[' && vtc_at(source, bracket + 1) != '=') {
    if (scanner->argument_end < bracket + 2)
      scanner->argument_end = vtc_find_either(source, bracket + 2, ']', '=');
    if (vtc_at(source, scanner->argument_end) == ']') bracket = scanner->argument_end + 1;
  }
  return scan_until(source, skip_plain_name(source, bracket), VTC_CHAR_ENDS_ATTRIBUTE_NAME);
}

// value = \s* "=" \s* ( '"' [^"]* '"'+ | "'" [^']* "'"+ | [^\s"'=<>`]+ )
// Returns the end of the attribute, which is `name_end` if no value follows.
static uint32_t scan_value(vtc_str source, uint32_t name_end, vtc_str *value) {
  uint32_t at = name_end + 1;
  if (!vtc_has_at(source, name_end, VTC_STR("=\""))) {
    at = vtc_skip_space(source, name_end);
    if (vtc_at(source, at) != '=') return name_end;
    at = vtc_skip_space(source, at + 1);
  }
  uint16_t quote = vtc_at(source, at);
  if (quote != '"' && quote != '\'') {
    uint32_t end = scan_until(source, at, VTC_CHAR_ENDS_BARE_VALUE);
    *value = vtc_slice(source, at, end);
    return end > at ? end : name_end;
  }
  uint32_t end = vtc_find_far(source, at + 1, quote);
  if (end == source.length) return name_end;
  *value = vtc_slice(source, at + 1, end);
  while (vtc_at(source, end) == quote) end++;
  return end;
}

static bool has_ampersand(vtc_tag_scanner *scanner, uint32_t from, uint32_t to) {
  if (scanner->ampersand < from) scanner->ampersand = vtc_find_far(scanner->context->source, from, '&');
  return scanner->ampersand < to;
}

static bool decodes_newlines(const vtc_context *c, vtc_str tag, vtc_str name) {
  bool is_link = VTC_IS(tag, "a") && VTC_IS(name, "href");
  return vtc_flag_on(c, is_link ? VTC_FLAG_DECODE_HREF_NEWLINES : VTC_FLAG_DECODE_NEWLINES);
}

static bool holds_code(vtc_str name) {
  return vtc_is_directive_name(name) || VTC_IS(name, "slot-scope") || VTC_IS(name, "scope");
}

static void decode_values(const vtc_tag_scanner *scanner, vtc_str tag) {
  vtc_context *c = scanner->context;
  vtc_attr *attrs = scanner->attrs.items;
  bool is_raw = *scanner->in_v_pre;
  for (uint32_t i = 0; i < scanner->attrs.count; i++) is_raw |= VTC_IS(attrs[i].name, "v-pre");
  for (uint32_t i = 0; i < scanner->attrs.count; i++) {
    vtc_str value = attrs[i].value;
    attrs[i].value = vtc_decode_attribute(c, value, decodes_newlines(c, tag, attrs[i].name));
    if (!vtc_correcting(c) || (!is_raw && holds_code(attrs[i].name))) continue;
    attrs[i].value =
        vtc_prefer(c, VTC_MSG_FIX_REFERENCE, value, attrs[i].value, vtc_decode_static_attribute(c, value));
  }
}

vtc_tag_ending vtc_scan_attributes(vtc_tag_scanner *scanner, vtc_str tag, uint32_t *position) {
  vtc_context *c = scanner->context;
  vtc_str source = c->source;
  scanner->attrs.count = 0;
  bool has_references = false;
  for (;;) {
    uint32_t start = vtc_skip_indentation(source, *position);
    if (start == source.length) return VTC_TAG_BROKEN;
    bool has_slash = source.units[start] == '/';
    if (vtc_at(source, start + has_slash) == '>') {
      *position = start + has_slash + 1;
      if (has_references) decode_values(scanner, tag);
      return has_slash ? VTC_TAG_SELF_CLOSED : VTC_TAG_OPEN;
    }
    uint32_t name_end = scan_attribute_name(scanner, source, start);
    if (name_end == start) return VTC_TAG_BROKEN;
    vtc_str name = vtc_slice(source, start, name_end), value = vtc_slice(source, name_end, name_end);
    uint32_t previous_end = *position;
    *position = scan_value(source, name_end, &value);
    // The reference starts a range one unit after what came before, however many blanks follow.
    vtc_range range = vtc_saved_range(c, previous_end, *position);
    range.start++;
    has_references |= has_ampersand(scanner, name_end, *position);
    VTC_PUSH(c, scanner->attrs, vtc_attr) =
        (vtc_attr){.name = name,
                   .value = value,
                   .range = range,
                   .has_dynamic_argument = scanner->argument_end > start && scanner->argument_end < name_end};
  }
}
