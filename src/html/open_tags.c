#include "html/open_tags.h"

#include "host/engine.h"

enum { SHALLOW = 32 };

static vtc_str lower_name(vtc_context *c, vtc_open_tag *tag) {
  if (!tag->lower_name.units) tag->lower_name = vtc_lower_case(c, tag->name);
  return tag->lower_name;
}

static uint32_t *innermost_count(vtc_context *c, vtc_open_tags *open) {
  return &vtc_dict_enter(c, &open->deep_counts, lower_name(c, vtc_innermost_tag(open)))->value.number;
}

void vtc_push_tag(vtc_context *c, vtc_open_tags *open, vtc_open_tag tag) {
  VTC_PUSH(c, open->tags, vtc_open_tag) = tag;
  if (open->tags.count > SHALLOW) ++*innermost_count(c, open);
}

void vtc_pop_tag(vtc_context *c, vtc_open_tags *open) {
  if (open->tags.count > SHALLOW) --*innermost_count(c, open);
  open->tags.count--;
}

uint32_t vtc_depth_of_tag(vtc_context *c, vtc_open_tags *open, vtc_str name) {
  uint32_t depth = open->tags.count;
  if (depth == 0 || vtc_equal(vtc_innermost_tag(open)->name, name)) return depth;
  name = vtc_lower_case(c, name);
  if (depth > SHALLOW) {
    const vtc_entry *count = vtc_dict_find(&open->deep_counts, name);
    if (!count || count->value.number == 0) depth = SHALLOW;
  }
  while (depth > 0 && !vtc_equal(lower_name(c, VTC_ITEMS(open->tags, vtc_open_tag) + depth - 1), name))
    depth--;
  return depth;
}
