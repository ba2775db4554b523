// The variable of <script setup> that a tag names.
#ifndef VTC_TEMPLATE_GENERATE_TAG_BINDING_H
#define VTC_TEMPLATE_GENERATE_TAG_BINDING_H

#include "template/tree/node.h"

// Returns undefined if there is none.
vtc_str vtc_binding_of_tag(vtc_template *t, const vtc_node *element);

#endif
