// Applies the binder's edits, and writes the module that compileTemplate returns.
#ifndef VTC_MODULE_WRITER_H
#define VTC_MODULE_WRITER_H

#include "base/context.h"

// The render function is in c->code. The static ones are in c->statics, and end at `static_ends`, which are
// cursors. The module goes to the journal's text, followed by its mappings if they are wanted.
void vtc_write_module(vtc_context *c, vtc_vector static_ends);

#endif
