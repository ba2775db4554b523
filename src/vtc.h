// The whole interface of the core: UTF-16 text in, a journal out, and one callback.
// lib/core/protocol.js describes the numbers that cross it.
#ifndef VTC_H
#define VTC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "generated/protocol.h"

// Works as realloc does, but frees the block when `size` is 0.
typedef struct {
  void *(*resize)(void *data, void *block, size_t size);
  void *data;
} vtc_allocator;

// Entries, and the text that they refer to. With no words, the text is the generated code.
typedef struct {
  const int32_t *words;
  const uint16_t *text;
  uint32_t word_count;
  uint32_t text_length;
} vtc_journal;

// Values written by the host. They need to stay valid only until the core next calls it.
typedef struct {
  const uint16_t *units;
  uint32_t length;
} vtc_message;

// Replays a journal whose last entry is a question. Returning false ends the job.
typedef struct {
  bool (*answer)(void *data, const vtc_journal *journal, vtc_message *reply);
  void *data;
} vtc_host;

typedef struct {
  uint32_t command; // a vtc_command
  uint32_t flags;
  const uint16_t *source; // not read if it is longer than the limit
  uint32_t source_length;
  vtc_message settings;
  vtc_host host;
} vtc_job;

// The memory of one job at a time. A job started from inside the host callback needs its own.
typedef struct vtc_workspace vtc_workspace;

// Uses the C library's allocator if `allocator` is NULL. Returns NULL when out of memory.
vtc_workspace *vtc_workspace_create(const vtc_allocator *allocator);
void vtc_workspace_destroy(vtc_workspace *workspace);

// Room for a job's source, valid until the next reset. Returns NULL when out of memory.
uint16_t *vtc_workspace_reserve(vtc_workspace *workspace, uint32_t length);

// Ends a job: its journal becomes invalid, and all memory beyond a small reserve is freed.
void vtc_workspace_reset(vtc_workspace *workspace);

// The journal is filled for VTC_STATUS_OK and VTC_STATUS_PAST_LIMIT.
vtc_status vtc_run(vtc_workspace *workspace, const vtc_job *job, vtc_journal *journal);

#endif
