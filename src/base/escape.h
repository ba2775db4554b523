// Leaves a job from any depth.
#ifndef VTC_BASE_ESCAPE_H
#define VTC_BASE_ESCAPE_H

#include "base/context.h"

// Runs `work`, to which vtc_fail returns. The context owns all memory, so nothing leaks.
void vtc_protect(vtc_context *c, void (*work)(vtc_context *));
_Noreturn void vtc_fail(vtc_context *c, vtc_status status);

#endif
