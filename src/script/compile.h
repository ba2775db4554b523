// The jobs on a component's scripts.
#ifndef VTC_SCRIPT_COMPILE_H
#define VTC_SCRIPT_COMPILE_H

#include "script/state/script.h"

// Logs the bindings, the imports, any fault, and the code unless that is the source.
void vtc_compile_script(vtc_context *c, uint32_t flags, const vtc_script_settings *settings);

// Of the whole text that the job was given.
void vtc_rewrite_default(vtc_context *c, const vtc_script_settings *settings);

#endif
