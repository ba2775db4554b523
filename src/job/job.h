// The jobs behind vtc_run.
#ifndef VTC_JOB_JOB_H
#define VTC_JOB_JOB_H

#include "base/context.h"

void vtc_read_settings(vtc_context *c, vtc_message settings);
void vtc_compile(vtc_context *c);

// Makes a module of the code that another compiler generated.
void vtc_wrap_foreign_code(vtc_context *c);

// Runs one step of the compiler on the host's element 0, for JS that holds a built-in module or directive.
void vtc_apply_built_in(vtc_context *c);

#endif
