// The blocks of a .vue file that are not HTML, and so have no tags to count.
#include "corrections/corrections.h"

#include "base/text.h"

static bool is_html(const vtc_start_tag *tag) {
  for (uint32_t i = tag->attr_count; i-- > 0;) {
    vtc_str language = tag->attrs[i].value;
    if (!VTC_IS(tag->attrs[i].name, "lang") || language.length == 0) continue;
    return language.length == 4 && vtc_has_at_caseless(language, 0, VTC_STR("html"));
  }
  // Without a language, only a custom block is taken for something else.
  return (tag->tag_info & (VTC_TAG_BLOCK | VTC_TAG_HTML | VTC_TAG_SVG)) != 0;
}

// The end tag of a block is followed by another block or by nothing, unlike one inside a string.
static bool ends_block(vtc_str source, uint32_t at, vtc_str name) {
  if (vtc_at(source, at + 1) != '/' || !vtc_has_at_caseless(source, at + 2, name)) return false;
  uint32_t angle = vtc_skip_space(source, at + 2 + name.length);
  if (vtc_at(source, angle) != '>') return false;
  uint32_t next = vtc_skip_space(source, angle + 1);
  return next == source.length || (source.units[next] == '<' && vtc_at(source, next + 1) != '/');
}

uint32_t vtc_skip_opaque_block(vtc_context *c, const vtc_start_tag *tag, uint32_t at) {
  if ((tag->tag_info & VTC_TAG_RAW_TEXT) || is_html(tag)) return at;
  vtc_str source = c->source, name = vtc_lower_case(c, tag->tag);
  uint32_t end = vtc_find(source, at, '<');
  while (end < source.length && !ends_block(source, end, name)) end = vtc_find(source, end + 1, '<');
  return end;
}
