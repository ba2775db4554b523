// Copies text from one buffer to another, applying the edits that were marked in it, and maps the result.
#ifndef VTC_REWRITE_REWRITER_H
#define VTC_REWRITE_REWRITER_H

#include "base/arena.h"
#include "rewrite/mappings.h"

typedef enum {
  VTC_EDIT_DROP,
  VTC_EDIT_END_LINE,
  // Layout, for readable code.
  VTC_EDIT_SPACE,
  VTC_EDIT_BREAK,
  VTC_EDIT_BREAK_IN,
  VTC_EDIT_BREAK_OUT,
  // This and higher numbers are the user's.
  VTC_FIRST_OWN_EDIT,
} vtc_edit;

// Edits must be added in order of offset.
static inline void vtc_add_edit(vtc_buffer *b, uint32_t kind, uint32_t offset, uint32_t length) {
  VTC_PUSH(b->context, b->edits, vtc_mark) = (vtc_mark){.offset = offset, .length = length, .value = kind};
}

typedef struct {
  vtc_buffer *out;
  const vtc_buffer *in;
  vtc_cursor at, end; // in `in`
  uint32_t indent;
  vtc_mapper *mapper; // NULL without a source map
} vtc_rewriter;

// Starts on the part of `in` from `from` to `to`.
void vtc_rewrite_part(vtc_rewriter *r, const vtc_buffer *in, vtc_cursor from, vtc_cursor to);

// Writes up to the next edit of the user's, and returns it for the caller to apply. NULL at the part's end.
const vtc_mark *vtc_next_own_edit(vtc_rewriter *r);

// Says that what the caller writes next belongs to the text that follows.
static inline void vtc_begin_prefix(const vtc_rewriter *r) {
  if (r->mapper) vtc_map_offset(r->mapper, r->at.offset);
}

static inline void vtc_skip_input(vtc_rewriter *r, uint32_t length) {
  r->at.offset += length;
}

void vtc_break_line(const vtc_rewriter *r);

#endif
