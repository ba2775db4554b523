// Attributes that may be bound, as code.
#ifndef VTC_TEMPLATE_TREE_BINDINGS_H
#define VTC_TEMPLATE_TREE_BINDINGS_H

#include "template/tree/node.h"

// Takes `:name` or `v-bind:name` as an expression; the second form falls back to `name` as a string.
vtc_str vtc_take_expression(vtc_template *t, vtc_node *element, vtc_attr_name name);
vtc_str vtc_take_binding(vtc_template *t, vtc_node *element, vtc_attr_name name);

#endif
