#include "component/opaque.h"

#include "base/scan.h"
#include "host/engine.h"
#include "html/tags.h"

static bool names_at(vtc_str source, uint32_t at, vtc_str name) {
  return vtc_has_at_caseless(source, at, name) && vtc_scan_tag_name(source, at) == at + name.length;
}

static bool starts_line(vtc_str source, uint32_t at) {
  return vtc_is_line_end(vtc_at(source, at - 1));
}

static bool only_blocks_follow(vtc_str source, uint32_t at) {
  at = vtc_skip_space(source, at);
  if (vtc_at(source, at) != '<') return at == source.length;
  return (starts_line(source, at) && vtc_at(source, at + 1) != '/') ||
         vtc_has_at(source, at, VTC_STR("<!--")) || names_at(source, at + 1, VTC_STR("script")) ||
         names_at(source, at + 1, VTC_STR("style"));
}

// Returns 0 if there is no such end tag at `at`.
static uint32_t skip_end_tag(vtc_str source, uint32_t at, vtc_str name) {
  if (vtc_at(source, at + 1) != '/' || !vtc_has_at_caseless(source, at + 2, name)) return 0;
  uint32_t angle = vtc_skip_space(source, at + 2 + name.length);
  return vtc_at(source, angle) == '>' ? angle + 1 : 0;
}

// Unlike one inside a string, the end tag of a block starts its line or is followed by another block or by
// nothing.
bool vtc_ends_block(vtc_str source, uint32_t at, vtc_str name) {
  uint32_t after = vtc_at(source, at) == '<' ? skip_end_tag(source, at, name) : 0;
  return after && (starts_line(source, at) || only_blocks_follow(source, after));
}

// Only tags that start a line nest, as inline HTML does in Pug that is not indented.
uint32_t vtc_skip_opaque_block(vtc_template *t, const vtc_start_tag *tag, uint32_t at) {
  vtc_str source = t->source.text, name = vtc_lower_case(t->context, tag->tag);
  uint32_t nested = 0;
  for (at = vtc_find(source, at, '<'); at < source.length; at = vtc_find(source, at + 1, '<')) {
    if (skip_end_tag(source, at, name) == 0) {
      nested += starts_line(source, at) && names_at(source, at + 1, name);
    } else if (nested > 0) {
      nested--;
    } else if (vtc_ends_block(source, at, name)) {
      break;
    }
  }
  return at;
}
