// The jobs on a component's scripts.
#ifndef VTC_SCRIPT_COMPILE_H
#define VTC_SCRIPT_COMPILE_H

#include "script/state/script.h"

// Logs the bindings, the imports, the facts and any fault. Returns whether it has written the code.
bool vtc_compile_script(vtc_buffer *out, uint32_t flags, const vtc_script_settings *settings);

// Of the whole text that the job was given.
void vtc_rewrite_default(vtc_context *c, const vtc_script_settings *settings);

#endif
