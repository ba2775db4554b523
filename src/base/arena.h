// Memory that lives until the end of a job, and arrays that grow in it.
#ifndef VTC_BASE_ARENA_H
#define VTC_BASE_ARENA_H

#include "base/context.h"

// Returns NULL when out of memory. The stages use vtc_alloc, which ends the job instead.
void *vtc_arena_take(vtc_arena *arena, const vtc_allocator *allocator, size_t size);

// Frees all but `keep` bytes.
void vtc_arena_reset(vtc_arena *arena, const vtc_allocator *allocator, size_t keep);

// A number that grows with each allocation, or 0 for an address outside the arena.
uint64_t vtc_arena_position(const vtc_arena *arena, const void *address);

void *vtc_alloc_slowly(vtc_context *c, size_t size);

static inline size_t vtc_aligned(size_t size) {
  return (size + 7) & ~(size_t)7;
}

VTC_INLINE void *vtc_alloc(vtc_context *c, size_t size) {
  size = vtc_aligned(size);
  if (size >= c->arena.left) return vtc_alloc_slowly(c, size);
  c->arena.next += size;
  c->arena.left -= size;
  return c->arena.next - size;
}

#define VTC_NEW(c, type) ((type *)memset(vtc_alloc(c, sizeof(type)), 0, sizeof(type)))

static inline vtc_str vtc_copy(vtc_context *c, vtc_str s) {
  if (s.length == 0) return s.units ? VTC_STR("") : s;
  return (vtc_str){memcpy(vtc_alloc(c, (size_t)s.length * 2), s.units, (size_t)s.length * 2), s.length};
}

void vtc_vector_reserve(vtc_context *c, vtc_vector *vector, uint32_t capacity, size_t item_size);

VTC_INLINE void *vtc_vector_push(vtc_context *c, vtc_vector *vector, size_t item_size) {
  if (vector->count == vector->capacity) {
    vtc_vector_reserve(c, vector, vector->count ? vector->count * 2 : 2, item_size);
  }
  return (unsigned char *)vector->items + item_size * vector->count++;
}

#define VTC_ITEMS(vector, type) ((type *)(vector).items)
#define VTC_PUSH(c, vector, type) (*(type *)vtc_vector_push(c, &(vector), sizeof(type)))

#endif
