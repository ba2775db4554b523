// For a check: what a template gives to the components in it, and which slots it has.
#ifndef VTC_TEMPLATE_CHECK_CHILDREN_H
#define VTC_TEMPLATE_CHECK_CHILDREN_H

#include "template/tree/node.h"

// After the generator, which applies v-model and v-bind. It logs these:
//
//   OUTLET   the code of a <slot>'s name
//   CHILD    a tag that may name a component, its start, whether it gets props of unknown names, whether it
//   has
//            v-model, and the names of its attributes
//   CONTENT  for the last CHILD: the code of a slot's name, and the start and tag of the element that is
//   given
void vtc_log_children(vtc_template *t, vtc_node *root);

#endif
