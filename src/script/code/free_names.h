// The names that an expression of a script takes from the scope around it.
#ifndef VTC_SCRIPT_CODE_FREE_NAMES_H
#define VTC_SCRIPT_CODE_FREE_NAMES_H

#include "js/syntax.h"
#include "script/state/script.h"

// Fills `uses` with those alone, in their order.
vtc_js_result vtc_find_free_names(const vtc_script *s, vtc_str expression, vtc_vector *uses);

#endif
