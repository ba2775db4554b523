// Builds nodes from what JS says of the objects that hooks have had.
#ifndef VTC_TEMPLATE_TREE_READ_BACK_H
#define VTC_TEMPLATE_TREE_READ_BACK_H

#include "host/journal.h"
#include "template/tree/data.h"

void vtc_read_back(vtc_template *t, vtc_node *node, vtc_fields fields);

// Asks once for what the reads that follow would ask for one by one. It changes no result.
static inline void vtc_prefetch(vtc_template *t, vtc_node *element) {
  if (t->reads_back) vtc_read_back(t, element, VTC_ALL_FIELDS);
}

// The same for all that the optimizer will visit.
void vtc_prefetch_tree(vtc_template *t, vtc_node *root);

// Reads what a reply says in advance of an open element: its last child and its namespace.
void vtc_read_open_element(vtc_template *t, vtc_reader *r, vtc_node *element);

// The node of an object that JS has and the core has not seen.
vtc_node *vtc_new_unread_node(vtc_template *t);

// Finds the node of an id in a reply, or makes one for an object that a hook created. May return NULL.
vtc_node *vtc_read_node(vtc_template *t, vtc_reader *r);
vtc_directive vtc_read_directive(vtc_reader *r, const vtc_directive *old);

vtc_node *vtc_read_last_child(vtc_template *t, vtc_node *parent);

// Reading all children for the sake of the last would not be linear.
static inline vtc_node *vtc_last_child(vtc_template *t, vtc_node *parent) {
  if (t->reads_back) return vtc_read_last_child(t, parent);
  vtc_vector children = parent->cached.children;
  return children.count ? vtc_node_at(children, children.count - 1) : NULL;
}

#endif
