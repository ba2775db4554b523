// The code that sets the custom properties which v-bind() in a style stands for.
#ifndef VTC_SCRIPT_CODE_CSS_VARIABLES_H
#define VTC_SCRIPT_CODE_CSS_VARIABLES_H

#include "script/state/script.h"

// Adds the names that the expressions use to `names`. Refuses the script if one is not valid.
void vtc_check_css_variables(vtc_script *s, vtc_dict *names);

// Writes the call of _useCssVars. `setup` has the names to read from <script setup>, and may be NULL.
void vtc_put_css_variables(const vtc_script *s, const vtc_vector *setup);

#endif
