// Where syntax errors stand. The checker and the binder both find them.
#ifndef VTC_TEMPLATE_TREE_FAULTS_H
#define VTC_TEMPLATE_TREE_FAULTS_H

#include "template/tree/node.h"

// One attribute can land in several pieces of code, but gets one error.
bool vtc_has_error(const vtc_template *t, vtc_range range);
void vtc_claim_error(vtc_template *t, vtc_range range);

// With VTC_FLAG_NARROW_RANGES, the range of the first invalid interpolation of a text. Otherwise `whole`.
vtc_range vtc_narrow_to_fault(vtc_template *t, const vtc_node *node, vtc_range whole);

#endif
