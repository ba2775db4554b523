// The stack of open tags, in which an end tag looks for its start tag whatever their case.
#ifndef VTC_HTML_OPEN_TAGS_H
#define VTC_HTML_OPEN_TAGS_H

#include "base/arena.h"
#include "base/dict.h"

typedef struct {
  vtc_str name;
  vtc_str lower_name; // undefined until it is needed
  vtc_range range;
  uint32_t info;
} vtc_open_tag;

typedef struct {
  vtc_vector tags;
  vtc_dict
      deep_counts; // how often each name is open far up the stack, so that a stray end tag need not search it
} vtc_open_tags;

static inline vtc_open_tag *vtc_innermost_tag(const vtc_open_tags *open) {
  return open->tags.count ? VTC_ITEMS(open->tags, vtc_open_tag) + open->tags.count - 1 : NULL;
}

void vtc_push_tag(vtc_context *c, vtc_open_tags *open, vtc_open_tag tag);
void vtc_pop_tag(vtc_context *c, vtc_open_tags *open);

// The depth of the innermost tag of that name, counted from 1; 0 if there is none.
uint32_t vtc_depth_of_tag(vtc_context *c, vtc_open_tags *open, vtc_str name);

#endif
