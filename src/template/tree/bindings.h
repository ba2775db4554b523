// Attributes that may be bound, as code.
#ifndef VTC_TEMPLATE_TREE_BINDINGS_H
#define VTC_TEMPLATE_TREE_BINDINGS_H

#include "template/tree/attributes.h"

vtc_str vtc_take_mapped_expression(vtc_template *t, vtc_node *element, vtc_attr_name name);
vtc_str vtc_take_mapped_binding(vtc_template *t, vtc_node *element, vtc_attr_name name);

// Takes `:name` or `v-bind:name` as an expression.
VTC_INLINE vtc_str vtc_take_expression(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  return vtc_maps_any(element, vtc_spellings_of(name) & ~VTC_BIT(name))
             ? vtc_take_mapped_expression(t, element, name)
             : VTC_UNDEFINED;
}

// The same, but falls back to `name` as a string.
VTC_INLINE vtc_str vtc_take_binding(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  return vtc_maps_any(element, vtc_spellings_of(name)) ? vtc_take_mapped_binding(t, element, name)
                                                       : VTC_UNDEFINED;
}

#endif
