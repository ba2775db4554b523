// In place of wasi-libc's memcpy, which aligns its pointers first. The core's copies are short and unaligned.
#include <stddef.h>
#include <stdint.h>

// Calls of it appear only after link-time optimization, which must not drop it.
__attribute__((used, noinline)) void *memcpy(void *restrict target, const void *restrict source, size_t size);

typedef uint64_t piece16 __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t piece8 __attribute__((aligned(1), may_alias));
typedef uint32_t piece4 __attribute__((aligned(1), may_alias));

#define COPY(piece, at) (*(piece *)(to + (at)) = *(const piece *)(from + (at)))

// The last piece may overlap the one before it.
void *memcpy(void *restrict target, const void *restrict source, size_t size) {
  unsigned char *to = target;
  const unsigned char *from = source;
  if (size >= 16) {
    for (size_t at = 0; at < size - 16; at += 16) COPY(piece16, at);
    COPY(piece16, size - 16);
  } else if (size >= 8) {
    COPY(piece8, 0);
    COPY(piece8, size - 8);
  } else if (size >= 4) {
    COPY(piece4, 0);
    COPY(piece4, size - 4);
  } else if (size) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
  return target;
}
