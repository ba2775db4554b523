// Applies the binder's edits, and writes the module that compileTemplate returns.
#ifndef VTC_TEMPLATE_BIND_WRITER_H
#define VTC_TEMPLATE_BIND_WRITER_H

#include "rewrite/mappings.h"
#include "template/state/template.h"

// The render function is in the template's `code`. The static ones are in its `statics`, and end at
// `static_ends`, which are cursors. `mapper` may be NULL.
void vtc_write_module(vtc_template *t, vtc_vector static_ends, vtc_buffer *out, vtc_mapper *mapper);

// Declares the variables that have taken the place of require(), a line for each.
void vtc_write_asset_imports(const vtc_template *t, vtc_buffer *out);

#endif
