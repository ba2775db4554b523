// While hooks run, the JS objects are the tree and the nodes here are a cache of them.
// A stage refreshes the fields that it is about to read; without hooks that costs one branch.
#ifndef VTC_TEMPLATE_TREE_READ_BACK_H
#define VTC_TEMPLATE_TREE_READ_BACK_H

#include "host/journal.h"
#include "template/tree/data.h"

// The parser refreshes attrsList too, but only of the element that it is working on.
#define VTC_PARSED_FIELDS (VTC_ALL_FIELDS & ~VTC_FIELD(ATTRS_LIST))

void vtc_read_back(vtc_template *t, vtc_node *node, vtc_fields fields);

static inline void vtc_refresh(vtc_template *t, vtc_node *node, vtc_fields fields) {
  if (t->reads_back) vtc_read_back(t, node, fields);
}

// Finds the node of an id in a reply, or makes one for an object that a hook created. May return NULL.
vtc_node *vtc_read_node(vtc_template *t, vtc_reader *r);
vtc_directive vtc_read_directive(vtc_reader *r, const vtc_directive *old);

vtc_node *vtc_read_last_child(vtc_template *t, vtc_node *parent);

// Reading all children for the sake of the last would not be linear. Its text is fresh.
static inline vtc_node *vtc_last_child(vtc_template *t, vtc_node *parent) {
  if (t->reads_back) return vtc_read_last_child(t, parent);
  return parent->children.count ? vtc_node_at(parent->children, parent->children.count - 1) : NULL;
}

#endif
