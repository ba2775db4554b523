// The way of a template through its stages.
#ifndef VTC_TEMPLATE_COMPILE_H
#define VTC_TEMPLATE_COMPILE_H

#include "template/state/template.h"

// Leaves the code in the template's buffers, and returns where each static function ends, as a vtc_cursor.
vtc_vector vtc_make_render_code(vtc_template *t);

// The same, and logs the code.
void vtc_compile_template(vtc_template *t);

// Makes a module of the render function and the static ones, as vtc_str, that another compiler generated.
void vtc_wrap_foreign_code(vtc_template *t, vtc_vector functions);

// The names that a module's render code, or the runtime for it, would read from <script setup>.
vtc_dict vtc_names_in_template(vtc_template *t);

#endif
