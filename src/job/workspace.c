// Owns all memory, and runs jobs in it.
#include <stdlib.h>

#include "base/diagnostics.h"
#include "base/journal.h"
#include "job/job.h"
#include "sfc/sfc.h"

// What the arena and each buffer may keep for the next job.
enum { KEPT_BYTES = 1 << 20 };

struct vtc_workspace {
  vtc_context context; // first, so that a pointer to it is one to the workspace
  const vtc_job *job;
};

static void *resize_with_libc(void *data, void *block, size_t size) {
  (void)data;
  if (size) return realloc(block, size);
  free(block);
  return NULL;
}

static void empty(vtc_context *c, vtc_buffer *b, size_t keep) {
  if ((size_t)b->capacity * 2 >= keep) {
    if (b->units) c->allocator.resize(c->allocator.data, b->units, 0);
    b->units = NULL;
    b->capacity = 0;
  }
  *b = (vtc_buffer){.units = b->units, .capacity = b->capacity, .context = c};
}

static void reset(vtc_context *c, size_t keep) {
  vtc_arena_reset(&c->arena, &c->allocator, keep);
  empty(c, &c->code, keep);
  empty(c, &c->statics, keep);
  empty(c, &c->scratch, keep);
  empty(c, &c->text, keep);
  memset(&c->flags, 0, sizeof *c - offsetof(vtc_context, flags));
}

vtc_workspace *vtc_workspace_create(const vtc_allocator *allocator) {
  vtc_allocator chosen = allocator ? *allocator : (vtc_allocator){resize_with_libc, NULL};
  vtc_workspace *workspace = chosen.resize(chosen.data, NULL, sizeof *workspace);
  if (!workspace) return NULL;
  *workspace = (vtc_workspace){.context = {.allocator = chosen}};
  reset(&workspace->context, 0);
  return workspace;
}

void vtc_workspace_destroy(vtc_workspace *workspace) {
  if (!workspace) return;
  reset(&workspace->context, 0);
  vtc_allocator allocator = workspace->context.allocator;
  allocator.resize(allocator.data, workspace, 0);
}

uint16_t *vtc_workspace_reserve(vtc_workspace *workspace, uint32_t length) {
  if (length > VTC_LIMIT_OUTPUT) return NULL;
  return vtc_arena_take(&workspace->context.arena, &workspace->context.allocator, (size_t)length * 2);
}

void vtc_workspace_reset(vtc_workspace *workspace) {
  reset(&workspace->context, KEPT_BYTES);
}

// The host is about to copy the journal, and a large job's tree need not be in memory beside both.
static void keep_only_journal(vtc_context *c) {
  enum { LARGE_SOURCE = 1 << 16 };
  if (c->given.length < LARGE_SOURCE || c->words.count > VTC_LIMIT_OUTPUT / 4) return;
  size_t size = c->words.count * sizeof(int32_t);
  c->scratch.length = 0;
  if (size) c->words.items = memcpy(vtc_buffer_room(&c->scratch, c->words.count * 2), c->words.items, size);
  vtc_arena_reset(&c->arena, &c->allocator, KEPT_BYTES);
  empty(c, &c->code, KEPT_BYTES);
  empty(c, &c->statics, KEPT_BYTES);
}

static void work(vtc_context *c) {
  const vtc_job *job = ((vtc_workspace *)c)->job;
  if (job->source_length > VTC_LIMIT_SOURCE) vtc_fail_past_limit(c, VTC_MSG_SOURCE_TOO_LARGE, VTC_NO_RANGE);
  vtc_read_settings(c, job->settings);
  switch (job->command) {
    case VTC_COMMAND_COMPILE: vtc_compile(c); break;
    case VTC_COMMAND_PARSE_COMPONENT: vtc_parse_component(c); break;
    case VTC_COMMAND_APPLY_BUILT_IN: vtc_apply_built_in(c); break;
    case VTC_COMMAND_WRAP_FOREIGN_CODE: vtc_wrap_foreign_code(c); break;
  }
  keep_only_journal(c);
}

vtc_status vtc_run(vtc_workspace *workspace, const vtc_job *job, vtc_journal *journal) {
  vtc_context *c = &workspace->context;
  workspace->job = job;
  c->flags = job->flags;
  c->host = job->host;
  c->given = c->source = job->source ? (vtc_str){job->source, job->source_length} : VTC_STR("");
  vtc_protect(c, work);
  *journal = vtc_current_journal(c);
  return c->status;
}
