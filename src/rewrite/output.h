// Hands finished code to the host.
#ifndef VTC_REWRITE_OUTPUT_H
#define VTC_REWRITE_OUTPUT_H

#include "rewrite/mappings.h"

// Logs a buffer that has no edits, and its mappings if it tracks origins.
void vtc_log_output(vtc_buffer *code, vtc_map_style style);

#endif
