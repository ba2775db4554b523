// Errors and tips on their way to the host. Each kind of block has a table of its own texts.
#ifndef VTC_HOST_DIAGNOSTICS_H
#define VTC_HOST_DIAGNOSTICS_H

#include "base/context.h"

typedef struct {
  const char *text; // see vtc_put_format
  vtc_severity severity;
} vtc_diagnostic;

void vtc_diagnose(vtc_context *c, const vtc_diagnostic *diagnostic, vtc_range range,
                  const vtc_str *arguments);

// Makes this the job's only diagnostic. The second also ends the job.
void vtc_name_limit(vtc_context *c, const char *text, vtc_range range);
_Noreturn void vtc_fail_past_limit(vtc_context *c, const char *text, vtc_range range);

#endif
