// What the parser and the generator both know of scoped slots.
#ifndef VTC_TEMPLATE_TREE_SLOTS_H
#define VTC_TEMPLATE_TREE_SLOTS_H

#include "template/tree/node.h"

// The `slotScope` of a v-slot without parameters.
#define VTC_EMPTY_SLOT_SCOPE "_empty_"

// As code.
vtc_str vtc_slot_name_of(const vtc_node *slot);

// The slot that the parser has filed in `parent` under the name of `slot`, or NULL.
const vtc_node *vtc_first_namesake(const vtc_node *parent, const vtc_node *slot);

// What stands between the parentheses of its function.
vtc_str vtc_slot_parameters(const vtc_node *slot);

#endif
