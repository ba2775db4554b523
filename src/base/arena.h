// Memory that lives until the end of a job, and arrays that grow in it.
#ifndef VTC_BASE_ARENA_H
#define VTC_BASE_ARENA_H

#include "base/str.h"
#include "vtc.h"

typedef struct vtc_context vtc_context;
typedef struct vtc_chunk vtc_chunk;

typedef struct {
  unsigned char *next;
  size_t left;
  vtc_chunk *newest;
} vtc_arena;

typedef struct {
  void *items;
  uint32_t count, capacity;
} vtc_vector;

// Returns NULL when out of memory. The stages use vtc_alloc, which ends the job instead.
void *vtc_arena_take(vtc_arena *arena, const vtc_allocator *allocator, size_t size);

// Frees all but `keep` bytes.
void vtc_arena_reset(vtc_arena *arena, const vtc_allocator *allocator, size_t keep);

// A number that grows with each allocation, or 0 for an address outside the arena.
uint64_t vtc_arena_position(const vtc_arena *arena, const void *address);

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
