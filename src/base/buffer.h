// Growing text, with marks that stay attached to it when parts of it move.
#ifndef VTC_BASE_BUFFER_H
#define VTC_BASE_BUFFER_H

#include "base/origins.h"
#include "base/scan.h"

void vtc_buffer_grow(vtc_buffer *b, uint32_t extra);
// Returns where `extra` more units can be written.
VTC_INLINE uint16_t *vtc_buffer_room(vtc_buffer *b, uint32_t extra) {
  if (extra >= b->capacity - b->length) vtc_buffer_grow(b, extra);
  return b->units + b->length;
}

// For text that is not the user's, and so has no origin. `s` must not lie in the buffer.
VTC_INLINE void vtc_put_fixed(vtc_buffer *b, vtc_str s) {
  if (s.length == 0) return;
  memcpy(vtc_buffer_room(b, s.length), s.units, (size_t)s.length * 2);
  b->length += s.length;
}

#define VTC_PUT(b, text) vtc_put_fixed(b, VTC_STR(text))

// As vtc_put_fixed, and quicker for a short slice of `whole`: a copy of one size needs no branches.
VTC_INLINE void vtc_put_part(vtc_buffer *b, vtc_str whole, vtc_str s) {
  if (vtc_fits_window(s, whole) && VTC_WINDOW < b->capacity - b->length) {
    memcpy(b->units + b->length, s.units, (size_t)VTC_WINDOW * 2);
    b->length += s.length;
  } else {
    vtc_put_fixed(b, s);
  }
}

// The same, for what is likely to be a slice of the given text.
VTC_INLINE void vtc_put_slice(vtc_buffer *b, vtc_str s) {
  vtc_put_part(b, b->context->given, s);
}

VTC_INLINE void vtc_put_unit(vtc_buffer *b, uint16_t unit) {
  *vtc_buffer_room(b, 1) = unit;
  b->length++;
}

VTC_INLINE void vtc_put(vtc_buffer *b, vtc_str s) {
  if (b->tracks_origins) vtc_note_origin(b, s);
  vtc_put_slice(b, s);
}

void vtc_put_code_point(vtc_buffer *b, uint32_t code_point);
void vtc_put_number(vtc_buffer *b, uint32_t number);

// Writes ASCII text in which %0 to %9 stand for `arguments`.
void vtc_put_format(vtc_buffer *b, const char *format, const vtc_str *arguments);
#define VTC_FORMAT(b, format, ...) vtc_put_format(b, format, (const vtc_str[]){__VA_ARGS__})

static inline vtc_cursor vtc_here(const vtc_buffer *b) {
  return (vtc_cursor){.offset = b->length, .edits = b->edits.count, .origins = b->origins.count};
}

// Valid until the buffer next changes.
static inline vtc_str vtc_since(const vtc_buffer *b, vtc_cursor from) {
  return b->units ? (vtc_str){b->units + from.offset, b->length - from.offset} : VTC_STR("");
}

static inline void vtc_rewind(vtc_buffer *b, vtc_cursor to) {
  b->length = to.offset;
  b->edits.count = to.edits;
  b->origins.count = to.origins;
}

// Moves all that was written since `middle` back to `from`, ahead of what stood between the two.
void vtc_move_back(vtc_buffer *b, vtc_cursor from, vtc_cursor middle);

// Moves all that was written since `from` to the end of `target`.
void vtc_move_out(vtc_buffer *b, vtc_cursor from, vtc_buffer *target);

// Moves all that was written since `from` into the arena.
vtc_str vtc_keep(vtc_buffer *b, vtc_cursor from);

// An empty buffer of the context's, whose memory outlives the job. The last one lent is the first to return.
vtc_buffer *vtc_borrow_buffer(vtc_context *c);
void vtc_return_buffer(vtc_context *c);

// Makes a string in the arena; see vtc_put_format.
vtc_str vtc_build(vtc_context *c, const char *format, const vtc_str *arguments);
#define VTC_BUILD(c, format, ...) vtc_build(c, format, (const vtc_str[]){__VA_ARGS__})

#endif
