// A component without <script setup>.
#ifndef VTC_SCRIPT_PLAIN_H
#define VTC_SCRIPT_PLAIN_H

#include "script/state/script.h"

// A fault here leaves the output whole: the project's transpiler may know a syntax that we do not.
// Returns whether it wrote any; if not, the script stays as it is.
bool vtc_compile_plain_script(vtc_script *s);

void vtc_rewrite_plain_default(vtc_script *s);

#endif
