// A component with <script setup>.
#ifndef VTC_SCRIPT_SETUP_COMPILE_H
#define VTC_SCRIPT_SETUP_COMPILE_H

#include "script/state/script.h"

// Returns whether it wrote the module, which it does unless there is a fault.
bool vtc_compile_script_setup(vtc_script *script);

#endif
