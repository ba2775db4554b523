// Marks the parts of the tree that the generator can treat specially.
#ifndef VTC_OPTIMIZE_OPTIMIZE_H
#define VTC_OPTIMIZE_OPTIMIZE_H

#include "tree/node.h"

// Sets static, staticRoot and staticInFor.
void vtc_mark_static(vtc_context *c, vtc_node *root);

// How much of a node the server can write as a string. The numbers show in the AST.
typedef enum {
  VTC_STRING_NONE,
  VTC_STRING_ALL,
  VTC_STRING_SELF,     // the element, but not all of its children
  VTC_STRING_CHILDREN, // all of the children, but not the element
  VTC_STRING_PARTS,
} vtc_optimizability;

// Sets ssrOptimizability, and gathers runs of siblings that make one string under a <template>.
void vtc_mark_strings(vtc_context *c, vtc_node *root);

#endif
