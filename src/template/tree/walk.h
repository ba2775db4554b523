// Guards for walks down and up the tree. The parser's trees are shallow and have no cycles; a hook's may be
// anything.
#ifndef VTC_TEMPLATE_TREE_WALK_H
#define VTC_TEMPLATE_TREE_WALK_H

#include "base/escape.h"
#include "host/stack.h"
#include "template/tree/node.h"

enum {
  // The compiler puts at most one <template> of its own between an element and its children.
  VTC_DEEPEST_WALK = 2 * VTC_LIMIT_ELEMENT_DEPTH + 8,
  // The generator comes back to a node once for each of v-for, v-if and their like.
  VTC_MOST_REENTRIES = 16,
};

// Nodes that are shared at every level make a walk exponential without making a cycle.
static inline bool vtc_walked_too_long(vtc_template *t) {
  return ++t->visits > (uint64_t)t->object_count * 4 * VTC_DEEPEST_WALK;
}

static inline void vtc_enter(vtc_template *t, vtc_node *node) {
  if (!t->reads_back) return;
  vtc_mirror *mirror = node->mirror;
  if (mirror->entered++ == 0) mirror->level = (uint8_t)++t->depth;
  bool is_own_descendant = mirror->level != (uint8_t)t->depth;
  if (is_own_descendant || t->depth > VTC_DEEPEST_WALK || mirror->entered > VTC_MOST_REENTRIES ||
      vtc_walked_too_long(t)) {
    vtc_fail(t->context, VTC_STATUS_MALFORMED_TREE);
  }
}

static inline void vtc_leave(vtc_template *t, vtc_node *node) {
  if (t->reads_back && --node->mirror->entered == 0) t->depth--;
}

// For a walk that recurses.
static inline void vtc_descend(vtc_template *t, vtc_node *node) {
  vtc_push_frame(t->context, VTC_TREE_FRAME);
  vtc_enter(t, node);
}

static inline void vtc_ascend(vtc_template *t, vtc_node *node) {
  vtc_leave(t, node);
  vtc_pop_frame(t->context, VTC_TREE_FRAME);
}

typedef struct {
  vtc_node *node;
  uint32_t steps;
} vtc_climb;

// Moves to the parent, if there is one.
static inline bool vtc_climb_up(vtc_template *t, vtc_climb *climb) {
  climb->node = vtc_parent_of(climb->node);
  if (!climb->node) return false;
  if (++climb->steps > t->object_count) vtc_fail(t->context, VTC_STATUS_MALFORMED_TREE);
  return true;
}

#endif
