// The memory of one job, and the way out of it. Every function that allocates takes it as its first argument.
#ifndef VTC_BASE_CONTEXT_H
#define VTC_BASE_CONTEXT_H

#include "base/str.h"
#include "vtc.h"

typedef struct vtc_context vtc_context;
typedef struct vtc_chunk vtc_chunk;
typedef struct vtc_escape vtc_escape;

typedef struct {
  unsigned char *next;
  size_t left;
  vtc_chunk *newest;
} vtc_arena;

typedef struct {
  void *items;
  uint32_t count, capacity;
} vtc_vector;

typedef struct {
  uint32_t offset, length;
  uint32_t value; // the kind of an edit, or the source offset of an origin
} vtc_mark;

typedef struct {
  uint16_t *units;
  uint32_t length, capacity;
  vtc_context *context;
  bool tracks_origins;
  vtc_vector edits;   // what a rewriter is to change, in order of offset
  vtc_vector origins; // which spans came from the given text, in order of offset
} vtc_buffer;

typedef struct {
  uint32_t offset, edits, origins;
} vtc_cursor;

// Where the given text lies in its file. A source map leads there, if that is known.
typedef struct {
  bool is_known;
  uint32_t line, column;
  uint32_t indentation; // which each of its lines has lost
} vtc_placement;

enum { VTC_LENDABLE_BUFFERS = 5 };

struct vtc_context {
  vtc_allocator allocator;
  vtc_arena arena;
  vtc_buffer scratch; // strings being built, innermost last
  vtc_buffer lendable[VTC_LENDABLE_BUFFERS];
  uint32_t lent;
  vtc_str given; // the job's text, or the block of it that is being compiled; every range refers to it
  vtc_placement placement;
  vtc_vector kept_origins;
  vtc_status status;
  bool has_too_much_output;
  vtc_escape *escape;
};

#endif
