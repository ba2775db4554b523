// Writes render code into c->code, and static render functions into c->statics.
#ifndef VTC_GENERATE_GENERATE_H
#define VTC_GENERATE_GENERATE_H

#include "module/binder.h"

// `root` may be NULL, and `binder` is NULL unless the code is for a module.
// Returns the cursors at which the static render functions end.
vtc_vector vtc_generate(vtc_context *c, vtc_node *root, vtc_binder *binder);

#endif
