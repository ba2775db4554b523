#include "template/optimize/optimize.h"
#include "template/tree/attributes.h"
#include "template/tree/hooks.h"
#include "template/tree/walk.h"

static bool is_built_in_directive(vtc_str name) {
  static const vtc_str NAMES[] = {VTC_LITERAL("bind"),  VTC_LITERAL("cloak"), VTC_LITERAL("html"),
                                  VTC_LITERAL("model"), VTC_LITERAL("on"),    VTC_LITERAL("once"),
                                  VTC_LITERAL("pre"),   VTC_LITERAL("show"),  VTC_LITERAL("text")};
  for (uint32_t i = 0; i < VTC_COUNT(NAMES); i++) {
    if (vtc_equal(name, NAMES[i])) return true;
  }
  return false;
}

static bool is_custom_directive(vtc_str name) {
  return !is_built_in_directive(name);
}

static bool is_model(vtc_str name) {
  return VTC_IS(name, "model");
}

static bool has_directive(const vtc_node *element, bool (*matches)(vtc_str)) {
  vtc_vector directives = vtc_items(element, VTC_F_DIRECTIVES);
  for (uint32_t i = 0; i < directives.count; i++) {
    if (matches(VTC_ITEMS(directives, vtc_directive)[i].name)) return true;
  }
  return false;
}

// The options of a <select v-model> are inspected when it renders.
static bool needs_whole_vnode_tree(vtc_template *t, const vtc_node *element) {
  return (vtc_tag_info_of(element) & VTC_TAG_BUILT_IN) ||
         !vtc_is_reserved_tag(t, vtc_tag_of(element), vtc_tag_info_of(element)) ||
         vtc_has(element, VTC_F_COMPONENT) ||
         (vtc_is_tag(element, VTC_NAMED_SELECT) && has_directive(element, is_model));
}

static void group_strings(vtc_template *t, vtc_node *element) {
  vtc_vector children = vtc_children_of(element), grouped = {0};
  vtc_node **nodes = children.items;
  for (uint32_t start = 0, end; start < children.count; start = end) {
    for (end = start; end < children.count && vtc_optimizability_of(nodes[end]) == VTC_STRING_ALL;) end++;
    vtc_node *next = nodes[start];
    if (end == start) {
      end++;
    } else {
      next = vtc_create_template(t, element, VTC_NO_RANGE);
      vtc_set_children(
          t, next,
          (vtc_vector){.items = (void *)(nodes + start), .count = end - start, .capacity = end - start});
      vtc_set_optimizability(t, next, VTC_STRING_ALL);
    }
    VTC_PUSH(t->context, grouped, vtc_node *) = next;
  }
  vtc_set_children(t, element, grouped);
}

static bool mark(vtc_template *t, vtc_node *node, bool is_root);

static vtc_optimizability mark_element(vtc_template *t, vtc_node *element, bool is_root) {
  if (needs_whole_vnode_tree(t, element)) return VTC_STRING_NONE;
  bool needs_vnode = is_root || has_directive(element, is_custom_directive), all_strings = true;
  vtc_vector children = vtc_children_of(element), conditions = vtc_items(element, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 0; i < children.count; i++) all_strings &= mark(t, vtc_node_at(children, i), false);
  for (uint32_t i = 1; i < conditions.count; i++)
    all_strings &= mark(t, vtc_block_at(conditions, i), is_root);
  bool replaces_children =
      vtc_attr_value(element, VTC_ATTR_V_HTML).length || vtc_attr_value(element, VTC_ATTR_V_TEXT).length;
  if (!is_root && replaces_children) return VTC_STRING_ALL;
  // A hook may have marked the element already.
  bool is_marked = vtc_has(element, VTC_F_SSR_OPTIMIZABILITY);
  if (all_strings && !needs_vnode && !is_marked) return VTC_STRING_ALL;
  group_strings(t, element);
  if (!all_strings) return needs_vnode ? VTC_STRING_PARTS : VTC_STRING_SELF;
  return needs_vnode ? VTC_STRING_CHILDREN : vtc_optimizability_of(element);
}

// Returns whether the whole node can be a string.
static bool mark(vtc_template *t, vtc_node *node, bool is_root) {
  vtc_descend(t, node);
  vtc_set_optimizability(
      t, node, (uint8_t)(vtc_type_of(node) == VTC_ELEMENT ? mark_element(t, node, is_root) : VTC_STRING_ALL));
  vtc_ascend(t, node);
  return vtc_optimizability_of(node) == VTC_STRING_ALL;
}

void vtc_mark_strings(vtc_template *t, vtc_node *root) {
  mark(t, root, true);
}
