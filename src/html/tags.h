// The names of tags.
#ifndef VTC_HTML_TAGS_H
#define VTC_HTML_TAGS_H

#include "base/context.h"
#include "generated/names.h"

// Returns the end of the tag name at `at`, which is `at` itself if there is none.
uint32_t vtc_scan_tag_name(vtc_str source, uint32_t at);

// A tag's vtc_named_tag and vtc_tag_group bits.
uint32_t vtc_find_tag(vtc_context *c, vtc_str name);

static inline vtc_named_tag vtc_named_tag_in(uint32_t tag_info) {
  return (vtc_named_tag)(uint8_t)tag_info;
}

#endif
