#include "base/arena.h"

#include "base/escape.h"

struct vtc_chunk {
  vtc_chunk *older;
  uint64_t position;
  uint64_t size;
};

#ifdef VTC_EXACT_ALLOCATIONS
// One block for each allocation lets a sanitizer see overruns, and a test fail each of them.
static size_t chunk_size(const vtc_arena *arena, size_t needed) {
  (void)arena;
  return needed;
}
#else
static size_t chunk_size(const vtc_arena *arena, size_t needed) {
  enum { FIRST = 512 << 10, LARGEST = 32 << 20 };
  size_t size = !arena->newest                  ? FIRST
                : arena->newest->size < LARGEST ? (size_t)arena->newest->size * 2
                                                : LARGEST;
  return needed > size ? needed : size;
}
#endif

static void open_chunk(vtc_arena *arena, vtc_chunk *chunk) {
  arena->newest = chunk;
  arena->next = chunk ? (unsigned char *)(chunk + 1) : NULL;
  arena->left = chunk ? (size_t)chunk->size : 0;
}

void *vtc_arena_take(vtc_arena *arena, const vtc_allocator *allocator, size_t size) {
  if (size > SIZE_MAX / 2) return NULL;
  size = vtc_aligned(size);
  if (size >= arena->left) {
    size_t room = chunk_size(arena, size);
    vtc_chunk *older = arena->newest;
    vtc_chunk *chunk = allocator->resize(allocator->data, NULL, sizeof *chunk + room);
    if (!chunk) return NULL;
    *chunk = (vtc_chunk){older, older ? older->position + older->size : 1, room};
    open_chunk(arena, chunk);
  }
  arena->next += size;
  arena->left -= size;
  return arena->next - size;
}

void vtc_arena_reset(vtc_arena *arena, const vtc_allocator *allocator, size_t keep) {
  vtc_chunk *chunk = arena->newest;
  while (chunk && (chunk->older || chunk->size >= keep)) {
    vtc_chunk *older = chunk->older;
    allocator->resize(allocator->data, chunk, 0);
    chunk = older;
  }
  open_chunk(arena, chunk);
}

uint64_t vtc_arena_position(const vtc_arena *arena, const void *address) {
  for (const vtc_chunk *chunk = arena->newest; chunk; chunk = chunk->older) {
    uintptr_t offset = (uintptr_t)address - (uintptr_t)(chunk + 1);
    if (offset < chunk->size) return chunk->position + offset;
  }
  return 0;
}

void *vtc_alloc_slowly(vtc_context *c, size_t size) {
  void *block = vtc_arena_take(&c->arena, &c->allocator, size);
  if (!block) vtc_fail(c, VTC_STATUS_OUT_OF_MEMORY);
  return block;
}

void vtc_vector_reserve(vtc_context *c, vtc_vector *vector, uint32_t capacity, size_t item_size) {
  if (capacity <= vector->capacity) return;
  if (capacity > INT32_MAX || (uint64_t)capacity * item_size > SIZE_MAX / 2)
    vtc_fail(c, VTC_STATUS_OUT_OF_MEMORY);
  void *items = vtc_alloc(c, capacity * item_size);
  if (vector->count) memcpy(items, vector->items, vector->count * item_size);
  vector->items = items;
  vector->capacity = capacity;
}
