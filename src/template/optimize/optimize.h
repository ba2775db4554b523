// Marks the parts of the tree that the generator can treat specially.
#ifndef VTC_TEMPLATE_OPTIMIZE_OPTIMIZE_H
#define VTC_TEMPLATE_OPTIMIZE_OPTIMIZE_H

#include "template/tree/node.h"

// Sets static, staticRoot and staticInFor.
void vtc_mark_static(vtc_template *t, vtc_node *root);

// Sets ssrOptimizability, and gathers runs of siblings that make one string under a <template>.
void vtc_mark_strings(vtc_template *t, vtc_node *root);

#endif
