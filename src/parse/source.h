// The text that gets parsed, and how its offsets relate to the file as saved.
#ifndef VTC_PARSE_SOURCE_H
#define VTC_PARSE_SOURCE_H

#include "base/context.h"

// Sets c->source to the given template, trimmed. For a module or with corrections, its line ends are LF.
void vtc_prepare_template(vtc_context *c);

uint32_t vtc_returns_dropped_before(const vtc_context *c, uint32_t offset);

static inline vtc_range vtc_saved_range(const vtc_context *c, uint32_t start, uint32_t end) {
  if (c->dropped_returns.count) {
    start += vtc_returns_dropped_before(c, start);
    end += vtc_returns_dropped_before(c, end);
  }
  return (vtc_range){(int32_t)start, (int32_t)end};
}

#endif
