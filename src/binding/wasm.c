// The WebAssembly binding. An instance runs one job at a time; lib/core/wasm/instance.js drives it.
#include <stdlib.h>

#include "vtc.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

// JS reads and writes the first two members as 32-bit words.
typedef struct {
  vtc_journal journal;
  vtc_message message; // the settings, then each reply
  uint32_t message_capacity;
  vtc_workspace *workspace;
} vtc_link;

// Replays the link's journal and puts the reply in its message.
IMPORT("answer") bool host_answer(void);

// The instance's first memory always has room for these.
EXPORT("open") vtc_link *vtc_link_open(void) {
  vtc_link *link = calloc(1, sizeof *link);
  if (link) link->workspace = vtc_workspace_create(NULL);
  return link;
}

EXPORT("reserveSource") uint16_t *vtc_link_reserve_source(vtc_link *link, uint32_t length) {
  return vtc_workspace_reserve(link->workspace, length + 1);
}

// Returns NULL when out of memory.
EXPORT("reserveMessage") const uint16_t *vtc_link_reserve_message(vtc_link *link, uint32_t length) {
  if (length >= link->message_capacity) {
    uint32_t capacity = length < VTC_LIMIT_SOURCE ? 2 * length + 1 : length + 1;
    link->message.units = vtc_workspace_reserve(link->workspace, capacity);
    link->message_capacity = link->message.units ? capacity : 0;
  }
  link->message.length = length;
  return link->message.units;
}

static bool answer(void *data, const vtc_journal *journal, vtc_message *reply) {
  vtc_link *link = data;
  link->journal = *journal;
  if (!host_answer()) return false;
  *reply = link->message;
  return true;
}

EXPORT("run")
vtc_status vtc_link_run(vtc_link *link, uint32_t command, uint32_t flags, const uint16_t *source,
                        uint32_t length) {
  vtc_job job = {.command = command,
                 .flags = flags,
                 .source = source,
                 .source_length = length,
                 .settings = link->message,
                 .host = {answer, link}};
  vtc_status status = vtc_run(link->workspace, &job, &link->journal);
  if (status != VTC_STATUS_OK && status != VTC_STATUS_PAST_LIMIT) link->journal = (vtc_journal){0};
  return status;
}

EXPORT("reset") void vtc_link_reset(vtc_link *link) {
  vtc_workspace_reset(link->workspace);
  *link = (vtc_link){.workspace = link->workspace};
}
