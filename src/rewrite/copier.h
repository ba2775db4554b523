// Copies a text from start to end, while its user leaves parts out and writes others in their place.
#ifndef VTC_REWRITE_COPIER_H
#define VTC_REWRITE_COPIER_H

#include "base/buffer.h"

typedef struct {
  vtc_buffer *out;
  vtc_str rest;
} vtc_copier;

// Passes over the text before `place`, and returns it. A place that lies behind is passed already.
static inline vtc_str vtc_pass_until(vtc_copier *copier, const uint16_t *place) {
  uint32_t length = place > copier->rest.units ? (uint32_t)(place - copier->rest.units) : 0;
  vtc_str passed = vtc_slice(copier->rest, 0, length);
  copier->rest = vtc_from(copier->rest, length);
  return passed;
}

static inline void vtc_copy_through(vtc_copier *copier, vtc_str part) {
  vtc_put(copier->out, vtc_pass_until(copier, vtc_end_of(part)));
}

static inline void vtc_leave_out(vtc_copier *copier, vtc_str part) {
  vtc_put(copier->out, vtc_pass_until(copier, part.units));
  vtc_pass_until(copier, vtc_end_of(part));
}

static inline void vtc_copy_rest(vtc_copier *copier) {
  vtc_copy_through(copier, copier->rest);
}

#endif
