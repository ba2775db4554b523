// A text to parse, cut from the given one and perhaps without its carriage returns. A scanner's offsets count
// in that text and are plain integers. A vtc_range counts in the given text, and only vtc_range_in makes one.
#ifndef VTC_REWRITE_SOURCE_H
#define VTC_REWRITE_SOURCE_H

#include "base/context.h"

typedef struct {
  vtc_str text;
  uint32_t start;             // of `text` in the given text
  vtc_vector dropped_returns; // the offsets in `text` before which a carriage return was removed
} vtc_source;

// `part` must lie in the given text.
static inline vtc_source vtc_source_of(const vtc_context *c, vtc_str part) {
  return (vtc_source){.text = part, .start = (uint32_t)(part.units - c->given.units)};
}

typedef enum { VTC_KEEP_LONE_RETURNS, VTC_CONVERT_LONE_RETURNS } vtc_lone_returns;

// Turns CRLF into LF.
void vtc_normalize_line_ends(vtc_context *c, vtc_source *source, vtc_lone_returns lone);

uint32_t vtc_returns_dropped_before(const vtc_source *source, uint32_t offset);

static inline vtc_range vtc_range_in(const vtc_source *source, uint32_t start, uint32_t end) {
  if (source->dropped_returns.count) {
    start += vtc_returns_dropped_before(source, start);
    end += vtc_returns_dropped_before(source, end);
  }
  return (vtc_range){(int32_t)(source->start + start), (int32_t)(source->start + end)};
}

// The range of a slice of the given text, and the reverse.
static inline vtc_range vtc_range_of(const vtc_context *c, vtc_str part) {
  vtc_source source = vtc_source_of(c, part);
  return vtc_range_in(&source, 0, part.length);
}

static inline vtc_str vtc_text_in(const vtc_context *c, vtc_range range) {
  return vtc_slice(c->given, (uint32_t)range.start, (uint32_t)range.end);
}

#endif
