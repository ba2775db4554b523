// A job of the core with the host's replies, as record.js writes it. Any bytes are a transcript, which
// lets the fuzzer change the source, the options and what hooks did to the tree alike.
#ifndef TEST_TRANSCRIPT_H
#define TEST_TRANSCRIPT_H

#include "vtc.h"

typedef struct {
  const uint8_t *bytes;
  size_t size;
} byte_span;

typedef struct {
  vtc_status status;
  uint32_t digest; // of all that the host was given
  uint32_t recorded_digest;
} outcome;

// Counts allocations, and refuses the one numbered `fail_at` and any that is very large.
typedef struct {
  size_t made, live, fail_at;
} ledger;

vtc_allocator ledger_allocator(ledger *book);

// Runs the job and resets the workspace.
outcome replay(vtc_workspace *workspace, byte_span transcript);

#endif
