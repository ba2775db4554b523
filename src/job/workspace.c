// Owns all memory, and runs jobs in it.
#include <stdlib.h>

#include "base/buffer.h"
#include "base/escape.h"
#include "host/diagnostics.h"
#include "host/journal.h"
#include "job/commands.h"

// What the arena and each buffer may keep for the next job.
enum { KEPT_BYTES = 1 << 20 };

_Static_assert(VTC_LIMIT_SOURCE == 67108864 && VTC_LIMIT_OUTPUT == 500000000, "the messages name the limits");
static const char SOURCE_TOO_LARGE[] =
    "The source is larger than the size limit of 67,108,864 characters (64 MiB).";
static const char OUTPUT_TOO_LARGE[] = "The output is larger than the size limit of 500,000,000 characters.";

struct vtc_workspace {
  vtc_session session; // first, so that a pointer to it is one to the workspace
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

// The memory that does not hold the journal.
static void empty_work_areas(vtc_context *c, size_t keep) {
  vtc_arena_reset(&c->arena, &c->allocator, keep);
  for (uint32_t i = 0; i < VTC_LENDABLE_BUFFERS; i++) empty(c, &c->lendable[i], keep);
}

static void reset(vtc_session *s, size_t keep) {
  vtc_context *c = &s->context;
  empty_work_areas(c, keep);
  empty(c, &c->scratch, keep);
  empty(c, &s->text, keep);
  c->lent = 0;
  c->kept_origins = s->words = (vtc_vector){0};
  c->status = VTC_STATUS_OK;
  c->has_too_much_output = false;
  c->placement = (vtc_placement){0};
  s->error_count = s->stack_used = s->stack_granted = 0;
}

vtc_workspace *vtc_workspace_create(const vtc_allocator *allocator) {
  vtc_allocator chosen = allocator ? *allocator : (vtc_allocator){.resize = resize_with_libc};
  vtc_workspace *workspace = chosen.resize(chosen.data, NULL, sizeof *workspace);
  if (!workspace) return NULL;
  *workspace = (vtc_workspace){.session = {.context = {.allocator = chosen}}};
  reset(&workspace->session, 0);
  return workspace;
}

void vtc_workspace_destroy(vtc_workspace *workspace) {
  if (!workspace) return;
  reset(&workspace->session, 0);
  vtc_allocator allocator = workspace->session.context.allocator;
  allocator.resize(allocator.data, workspace, 0);
}

uint16_t *vtc_workspace_reserve(vtc_workspace *workspace, uint32_t length) {
  if (length > VTC_LIMIT_OUTPUT) return NULL;
  return vtc_arena_take(&workspace->session.context.arena, &workspace->session.context.allocator,
                        (size_t)length * 2);
}

void vtc_workspace_reset(vtc_workspace *workspace) {
  reset(&workspace->session, KEPT_BYTES);
}

// The host is about to copy the journal, and a large job's tree need not be in memory beside both.
static void keep_only_journal(vtc_context *c) {
  enum { LARGE_SOURCE = 1 << 16 };
  vtc_vector *words = &vtc_session_of(c)->words;
  if (vtc_session_of(c)->source.length < LARGE_SOURCE || words->count > VTC_LIMIT_OUTPUT / 4) return;
  size_t size = words->count * sizeof(int32_t);
  c->scratch.length = 0;
  if (size) words->items = memcpy(vtc_buffer_room(&c->scratch, words->count * 2), words->items, size);
  empty_work_areas(c, KEPT_BYTES);
}

static void work(vtc_context *c) {
  const vtc_job *job = ((vtc_workspace *)c)->job;
  if (job->source_length > VTC_LIMIT_SOURCE) vtc_fail_past_limit(c, SOURCE_TOO_LARGE, VTC_NO_RANGE);
  vtc_run_command(c, job);
  keep_only_journal(c);
}

static void name_output_limit(vtc_context *c) {
  vtc_name_limit(c, OUTPUT_TOO_LARGE, VTC_NO_RANGE);
}

vtc_status vtc_run(vtc_workspace *workspace, const vtc_job *job, vtc_journal *journal) {
  vtc_context *c = &workspace->session.context;
  workspace->job = job;
  workspace->session.host = job->host;
  c->given = job->source ? (vtc_str){job->source, job->source_length} : VTC_STR("");
  workspace->session.source = c->given;
  vtc_protect(c, work);
  if (c->has_too_much_output) vtc_protect(c, name_output_limit);
  *journal = vtc_current_journal(c);
  return c->status;
}
