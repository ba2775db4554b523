// Hands finished code to the host.
#ifndef VTC_REWRITE_OUTPUT_H
#define VTC_REWRITE_OUTPUT_H

#include "rewrite/mappings.h"

// Appends a buffer that has no edits. `mapper` may be NULL.
void vtc_put_mapped(vtc_buffer *out, const vtc_buffer *code, vtc_mapper *mapper);

// Logs such a buffer, and its mappings if it tracks origins.
void vtc_log_code(vtc_buffer *code, vtc_map_style style);

// The same for the one output of a job, which needs no entry if there is nothing else to tell.
void vtc_log_output(vtc_buffer *code, vtc_map_style style);

// Logs the mappings from the given text to itself.
void vtc_log_identity_map(vtc_context *c);

#endif
