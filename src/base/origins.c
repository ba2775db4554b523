#include "base/origins.h"

#include "base/arena.h"

typedef struct {
  uint64_t position; // in the arena; these only grow, so the list stays sorted
  uint32_t length, source_offset;
} kept_origin;

void vtc_keep_origins(const vtc_buffer *b, vtc_cursor from, vtc_str kept) {
  vtc_context *c = b->context;
  uint64_t position = vtc_arena_position(&c->arena, kept.units) / 2;
  for (uint32_t i = from.origins; i < b->origins.count; i++) {
    vtc_mark mark = VTC_ITEMS(b->origins, vtc_mark)[i];
    VTC_PUSH(c, c->kept_origins, kept_origin) =
        (kept_origin){.position = position + (mark.offset - from.offset),
                      .length = mark.length,
                      .source_offset = mark.value};
  }
}

static uint32_t first_ending_after(const vtc_vector *origins, uint64_t position) {
  uint32_t low = 0, high = origins->count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    const kept_origin *origin = VTC_ITEMS(*origins, kept_origin) + middle;
    if (origin->position + origin->length <= position) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

void vtc_note_origin(vtc_buffer *b, vtc_str s) {
  vtc_context *c = b->context;
  if (s.length == 0) return;
  if (vtc_lies_in(s, c->given)) {
    VTC_PUSH(c, b->origins, vtc_mark) =
        (vtc_mark){.offset = b->length, .length = s.length, .value = (uint32_t)(s.units - c->given.units)};
    return;
  }
  uint64_t start = vtc_arena_position(&c->arena, s.units), end;
  if (start == 0) return;
  start /= 2;
  end = start + s.length;
  for (uint32_t i = first_ending_after(&c->kept_origins, start); i < c->kept_origins.count; i++) {
    kept_origin origin = VTC_ITEMS(c->kept_origins, kept_origin)[i];
    if (origin.position >= end) break;
    uint64_t from = origin.position > start ? origin.position : start;
    uint64_t to = origin.position + origin.length < end ? origin.position + origin.length : end;
    VTC_PUSH(c, b->origins, vtc_mark) =
        (vtc_mark){.offset = b->length + (uint32_t)(from - start),
                   .length = (uint32_t)(to - from),
                   .value = origin.source_offset + (uint32_t)(from - origin.position)};
  }
}

vtc_range vtc_origin_of(vtc_context *c, vtc_str s) {
  vtc_buffer probe = {.context = c};
  vtc_note_origin(&probe, s);
  if (probe.origins.count == 0) return VTC_NO_RANGE;
  const vtc_mark *first = probe.origins.items, *last = first + probe.origins.count - 1;
  return (vtc_range){(int32_t)first->value, (int32_t)(last->value + last->length)};
}

void vtc_point_to(vtc_buffer *b, int32_t offset) {
  vtc_context *c = b->context;
  if (offset < 0 || (uint32_t)offset > c->given.length) return;
  VTC_PUSH(c, b->origins, vtc_mark) = (vtc_mark){.offset = b->length, .value = (uint32_t)offset};
}
