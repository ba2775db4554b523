// Writes render code into the template's `code`, and static render functions into its `statics`.
#ifndef VTC_TEMPLATE_GENERATE_GENERATE_H
#define VTC_TEMPLATE_GENERATE_GENERATE_H

#include "template/bind/binder.h"

// `root` may be NULL, and `binder` is NULL unless the code is for a module.
// Returns the cursors at which the static render functions end.
vtc_vector vtc_generate(vtc_template *t, vtc_node *root, vtc_binder *binder);

#endif
