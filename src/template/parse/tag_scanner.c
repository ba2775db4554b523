#include "template/parse/tag_scanner.h"

#include "html/attributes.h"
#include "html/entities.h"
#include "template/code/names.h"
#include "template/state/releases.h"
#include "template/tree/attributes.h"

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
  uint32_t plain_end = vtc_skip_plain_name(source, at);
  if (vtc_at(source, plain_end) == '=') return plain_end;
  uint32_t bracket = scan_directive_prefix(source, at);
  if (bracket > at && vtc_at(source, bracket) == '[' && vtc_at(source, bracket + 1) != '=') {
    if (scanner->argument_end < bracket + 2)
      scanner->argument_end = vtc_find_either(source, bracket + 2, ']', '=');
    if (vtc_at(source, scanner->argument_end) == ']') bracket = scanner->argument_end + 1;
  }
  return vtc_scan_until(source, bracket > plain_end ? bracket : plain_end, VTC_CHAR_ENDS_ATTRIBUTE_NAME);
}

static bool has_ampersand(vtc_tag_scanner *scanner, uint32_t from, uint32_t to) {
  if (scanner->ampersand < from) scanner->ampersand = vtc_find_far(scanner->template->source.text, from, '&');
  return scanner->ampersand < to;
}

static uint32_t references_in(const vtc_template *t, vtc_str tag, vtc_str name) {
  bool is_link = VTC_IS(tag, "a") && VTC_IS(name, "href");
  uint32_t references = VTC_MARKUP_REFERENCES;
  if (vtc_vue(t, VTC_DECODES_APOSTROPHE)) references |= VTC_APOSTROPHE_REFERENCE;
  if (vtc_flag_on(t, is_link ? VTC_FLAG_DECODE_HREF_NEWLINES : VTC_FLAG_DECODE_NEWLINES))
    references |= VTC_BLANK_REFERENCES;
  return references;
}

static bool holds_code(vtc_str name) {
  return vtc_is_directive_name(name) || VTC_IS(name, "slot-scope") || VTC_IS(name, "scope");
}

static void decode_values(const vtc_tag_scanner *scanner, vtc_str tag) {
  vtc_template *t = scanner->template;
  vtc_attr *attrs = scanner->attrs.items;
  bool is_raw = *scanner->in_v_pre;
  for (uint32_t i = 0; i < scanner->attrs.count; i++) is_raw |= VTC_IS(attrs[i].name, "v-pre");
  for (uint32_t i = 0; i < scanner->attrs.count; i++) {
    vtc_str value = attrs[i].value;
    attrs[i].value = vtc_decode_basic(t->context, value, references_in(t, tag, attrs[i].name));
    if (!vtc_changes_habits(t) || (!is_raw && holds_code(attrs[i].name))) continue;
    attrs[i].value = vtc_prefer(t, VTC_FIX_REFERENCE, value, attrs[i].value,
                                vtc_decode_static_attribute(t->context, value));
  }
}

vtc_tag_ending vtc_scan_attributes(vtc_tag_scanner *scanner, vtc_str tag, uint32_t *position) {
  vtc_template *t = scanner->template;
  vtc_str source = t->source.text;
  scanner->attrs.count = 0;
  bool has_references = false;
  for (;;) {
    uint32_t start = *position + (vtc_at(source, *position) == ' ');
    if (vtc_is_space(vtc_at(source, start))) start = vtc_skip_indentation(source, start);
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
    *position = vtc_scan_attribute_value(source, name_end, &value);
    // The reference starts a range one unit after what came before, however many blanks follow.
    vtc_range range = vtc_range_in(&t->source, previous_end, *position);
    range.start++;
    has_references |= has_ampersand(scanner, name_end, *position);
    VTC_PUSH(t->context, scanner->attrs, vtc_attr) =
        (vtc_attr){.name = name,
                   .value = value,
                   .range = range,
                   .has_dynamic_argument = scanner->argument_end > start && scanner->argument_end < name_end};
  }
}
