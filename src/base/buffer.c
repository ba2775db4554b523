#include "base/buffer.h"

#include "base/arena.h"
#include "base/escape.h"

void vtc_buffer_grow(vtc_buffer *b, uint32_t extra) {
  vtc_context *c = b->context;
  uint64_t needed = (uint64_t)b->length + extra + 1;
  if (needed > VTC_LIMIT_OUTPUT) {
    c->has_too_much_output = true;
    vtc_fail(c, VTC_STATUS_PAST_LIMIT);
  }
#ifdef VTC_EXACT_ALLOCATIONS
  uint64_t capacity = needed + needed / 8;
#else
  uint64_t capacity = needed + needed / 2 + 4096;
#endif
  if (capacity > VTC_LIMIT_OUTPUT) capacity = VTC_LIMIT_OUTPUT;
  uint16_t *units = c->allocator.resize(c->allocator.data, b->units, (size_t)capacity * 2);
  if (!units) vtc_fail(c, VTC_STATUS_OUT_OF_MEMORY);
  b->units = units;
  b->capacity = (uint32_t)capacity;
}

void vtc_put_code_point(vtc_buffer *b, uint32_t code_point) {
  if (code_point > 0xffff) {
    vtc_put_unit(b, (uint16_t)(0xd800 | (code_point - 0x10000) >> 10));
    code_point = 0xdc00 | (code_point & 0x3ff);
  }
  vtc_put_unit(b, (uint16_t)code_point);
}

void vtc_put_number(vtc_buffer *b, uint32_t number) {
  uint16_t digits[10];
  uint32_t first = VTC_COUNT(digits);
  do {
    digits[--first] = (uint16_t)('0' + number % 10);
    number /= 10;
  } while (number);
  vtc_put_fixed(b, (vtc_str){digits + first, VTC_COUNT(digits) - first});
}

void vtc_put_format(vtc_buffer *b, const char *format, const vtc_str *arguments) {
  uint32_t longest = (uint32_t)strlen(format);
  for (;;) {
    uint16_t *units = vtc_buffer_room(b, longest);
    while (*format && *format != '%') *units++ = (unsigned char)*format++;
    b->length = (uint32_t)(units - b->units);
    if (!*format || !arguments) return;
    vtc_put(b, arguments[format[1] - '0']);
    format += 2;
  }
}

// Swaps the two parts of an array, through the spare room behind it.
static void swap_parts(void *array, size_t front_bytes, size_t back_bytes) {
  unsigned char *front = array;
  memmove(front + back_bytes, front, front_bytes + back_bytes);
  memcpy(front, front + back_bytes + front_bytes, back_bytes);
}

static void swap_marks(vtc_context *c, vtc_vector *marks, uint32_t from, uint32_t middle,
                       uint32_t front_units, uint32_t back_units) {
  uint32_t back = marks->count - middle;
  if (from == marks->count) return;
  if (marks->count + back > marks->capacity) vtc_vector_reserve(c, marks, marks->count * 2, sizeof(vtc_mark));
  vtc_mark *items = marks->items;
  for (uint32_t i = from; i < middle; i++) items[i].offset += back_units;
  for (uint32_t i = middle; i < marks->count; i++) items[i].offset -= front_units;
  swap_parts(items + from, (middle - from) * sizeof *items, back * sizeof *items);
}

void vtc_move_back(vtc_buffer *b, vtc_cursor from, vtc_cursor middle) {
  uint32_t front = middle.offset - from.offset, back = b->length - middle.offset;
  if (front == 0) return;
  vtc_buffer_room(b, back);
  swap_parts(b->units + from.offset, (size_t)front * 2, (size_t)back * 2);
  swap_marks(b->context, &b->edits, from.edits, middle.edits, front, back);
  swap_marks(b->context, &b->origins, from.origins, middle.origins, front, back);
}

static void copy_marks(vtc_context *c, const vtc_vector *marks, uint32_t from, vtc_vector *target,
                       uint32_t shift) {
  for (uint32_t i = from; i < marks->count; i++) {
    vtc_mark mark = VTC_ITEMS(*marks, vtc_mark)[i];
    mark.offset += shift;
    VTC_PUSH(c, *target, vtc_mark) = mark;
  }
}

void vtc_move_out(vtc_buffer *b, vtc_cursor from, vtc_buffer *target) {
  uint32_t shift = target->length - from.offset;
  copy_marks(b->context, &b->edits, from.edits, &target->edits, shift);
  copy_marks(b->context, &b->origins, from.origins, &target->origins, shift);
  vtc_put_fixed(target, vtc_since(b, from));
  vtc_rewind(b, from);
}

vtc_str vtc_keep(vtc_buffer *b, vtc_cursor from) {
  vtc_str kept = vtc_copy(b->context, vtc_since(b, from));
  if (b->origins.count > from.origins) vtc_keep_origins(b, from, kept);
  vtc_rewind(b, from);
  return kept;
}

vtc_str vtc_build(vtc_context *c, const char *format, const vtc_str *arguments) {
  vtc_cursor from = vtc_here(&c->scratch);
  vtc_put_format(&c->scratch, format, arguments);
  return vtc_keep(&c->scratch, from);
}

vtc_buffer *vtc_borrow_buffer(vtc_context *c) {
  if (c->lent == VTC_LENDABLE_BUFFERS) vtc_fail(c, VTC_STATUS_OUT_OF_MEMORY);
  vtc_buffer *b = &c->lendable[c->lent++];
  *b = (vtc_buffer){.units = b->units, .capacity = b->capacity, .context = c};
  return b;
}

void vtc_return_buffer(vtc_context *c) {
  c->lent--;
}
