#include "template/optimize/optimize.h"
#include "template/tree/attributes.h"
#include "template/tree/hooks.h"
#include "template/tree/read_back.h"
#include "template/tree/walk.h"

static const vtc_fields ALWAYS_STATIC_FIELDS = VTC_FIELD(TYPE) | VTC_FIELD(TAG) | VTC_FIELD(ATTRS_LIST) |
                                               VTC_FIELD(ATTRS_MAP) | VTC_FIELD(RAW_ATTRS_MAP) |
                                               VTC_FIELD(PLAIN) | VTC_FIELD(PARENT) | VTC_FIELD(CHILDREN) |
                                               VTC_FIELD(ATTRS) | VTC_FIELD(START) | VTC_FIELD(END);

static bool is_repeated_by_template(vtc_template *t, vtc_node *element) {
  for (vtc_climb climb = {.node = element}; vtc_climb_up(t, &climb);) {
    if (!vtc_is_tag(climb.node, VTC_NAMED_TEMPLATE)) return false;
    if (vtc_has(climb.node, VTC_F_FOR)) return true;
  }
  return false;
}

// Any field beyond the allowed ones, even an undefined one, makes an element dynamic.
static bool is_static_itself(vtc_template *t, vtc_node *element) {
  if (vtc_has(element, VTC_F_PRE)) return true;
  if (vtc_has_any(element, VTC_FIELD(HAS_BINDINGS) | VTC_FIELD(IF) | VTC_FIELD(FOR))) return false;
  return !(vtc_tag_info_of(element) & VTC_TAG_BUILT_IN) &&
         vtc_is_reserved_tag(t, vtc_tag_of(element), vtc_tag_info_of(element)) &&
         !vtc_keys_among(element, ~(ALWAYS_STATIC_FIELDS | t->settings.static_keys)) &&
         !is_repeated_by_template(t, element);
}

// A component may change the nodes of its slots, so those are left unmarked.
static bool owns_children(vtc_template *t, const vtc_node *element) {
  return vtc_is_reserved_tag(t, vtc_tag_of(element), vtc_tag_info_of(element)) ||
         vtc_is_tag(element, VTC_NAMED_SLOT) || vtc_attr_value(element, VTC_ATTR_INLINE_TEMPLATE).units;
}

static bool mark_static(vtc_template *t, vtc_node *node) {
  vtc_descend(t, node);
  bool is_element = vtc_type_of(node) == VTC_ELEMENT;
  bool is_static = is_element ? is_static_itself(t, node) : vtc_type_of(node) == VTC_PLAIN_TEXT;
  if (is_element && owns_children(t, node)) {
    vtc_vector children = vtc_children_of(node), conditions = vtc_items(node, VTC_F_IF_CONDITIONS);
    for (uint32_t i = 0; i < children.count; i++) is_static &= mark_static(t, vtc_node_at(children, i));
    for (uint32_t i = 1; i < conditions.count; i++) is_static &= mark_static(t, vtc_block_at(conditions, i));
  }
  vtc_set_flag(t, node, VTC_F_STATIC, is_static);
  vtc_ascend(t, node);
  return is_static;
}

// Hoisting an element that holds just a text costs more than rendering it.
static bool is_worth_hoisting(const vtc_node *element) {
  if (vtc_children_of(element).count != 1) return vtc_children_of(element).count > 1;
  vtc_node *child = vtc_node_at(vtc_children_of(element), 0);
  return vtc_type_of(child) != VTC_PLAIN_TEXT;
}

static void mark_roots(vtc_template *t, vtc_node *node, bool in_for);

static void mark_element_roots(vtc_template *t, vtc_node *element, bool in_for) {
  if (vtc_has_any(element, VTC_FIELD(STATIC) | VTC_FIELD(ONCE)))
    vtc_set_flag(t, element, VTC_F_STATIC_IN_FOR, in_for);
  bool is_root = vtc_has(element, VTC_F_STATIC) && is_worth_hoisting(element);
  vtc_set_flag(t, element, VTC_F_STATIC_ROOT, is_root);
  if (is_root) return;
  vtc_vector children = vtc_children_of(element), conditions = vtc_items(element, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 0; i < children.count; i++)
    mark_roots(t, vtc_node_at(children, i), in_for || vtc_has(element, VTC_F_FOR));
  for (uint32_t i = 1; i < conditions.count; i++) mark_roots(t, vtc_block_at(conditions, i), in_for);
}

static void mark_roots(vtc_template *t, vtc_node *node, bool in_for) {
  vtc_descend(t, node);
  if (vtc_type_of(node) == VTC_ELEMENT) mark_element_roots(t, node, in_for);
  vtc_ascend(t, node);
}

void vtc_mark_static(vtc_template *t, vtc_node *root) {
  vtc_prefetch_tree(t, root);
  mark_static(t, root);
  mark_roots(t, root, false);
}
