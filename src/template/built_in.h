// For JS that holds one of the compiler's built-in modules or directives.
#ifndef VTC_TEMPLATE_BUILT_IN_H
#define VTC_TEMPLATE_BUILT_IN_H

#include "template/state/template.h"

// Runs one step of the compiler on the host's element 0.
void vtc_apply_built_in(vtc_template *t, vtc_built_in step);

#endif
