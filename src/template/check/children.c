#include "template/check/children.h"

#include "base/chars.h"
#include "host/journal.h"
#include "template/tree/data.h"
#include "template/tree/hooks.h"

static bool is_blank(const vtc_node *node) {
  if (vtc_type_of(node) != VTC_PLAIN_TEXT) return false;
  return vtc_has(node, VTC_F_IS_COMMENT) || vtc_trim(vtc_text_of(node)).length == 0;
}

static void log_content(vtc_template *t, const vtc_node *node) {
  if (is_blank(node) || vtc_has(node, VTC_F_SLOT_TARGET_DYNAMIC)) return;
  vtc_str target = vtc_string(node, VTC_F_SLOT_TARGET);
  vtc_str tag = vtc_type_of(node) == VTC_ELEMENT ? vtc_tag_of(node) : VTC_UNDEFINED;
  int32_t start = vtc_node_range(node).start;
  vtc_log(t->context, VTC_OP_CONTENT);
  vtc_log_string(t->context, target);
  vtc_log(t->context, start);
  vtc_log_string(t->context, tag);
}

static void log_child(vtc_template *t, const vtc_node *element) {
  vtc_str tag = vtc_tag_of(element);
  int32_t start = vtc_node_range(element).start;
  bool is_open = vtc_has_any(element, VTC_FIELD(DYNAMIC_ATTRS) | VTC_FIELD(WRAP_DATA));
  bool has_model = vtc_has(element, VTC_F_MODEL);
  vtc_vector attrs = vtc_items(element, VTC_F_ATTRS);
  vtc_log(t->context, VTC_OP_CHILD);
  vtc_log_string(t->context, tag);
  vtc_log(t->context, start);
  vtc_log(t->context, is_open);
  vtc_log(t->context, has_model);
  vtc_log(t->context, (int32_t)attrs.count);
  for (uint32_t i = 0; i < attrs.count; i++) vtc_log_string(t->context, VTC_ITEMS(attrs, vtc_prop)[i].name);
}

static void add_branches(vtc_template *t, vtc_vector *nodes, vtc_node *head) {
  VTC_PUSH(t->context, *nodes, vtc_node *) = head;
  vtc_vector conditions = vtc_items(head, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 1; i < conditions.count; i++)
    VTC_PUSH(t->context, *nodes, vtc_node *) = vtc_block_at(conditions, i);
}

// The inside of an inline template belongs to another component.
static void add_content(vtc_template *t, vtc_vector *nodes, const vtc_node *element) {
  if (vtc_has(element, VTC_F_INLINE_TEMPLATE)) return;
  vtc_vector children = vtc_children_of(element);
  const vtc_dict *slots = vtc_object(element, VTC_F_SCOPED_SLOTS);
  for (uint32_t i = 0; i < children.count; i++) add_branches(t, nodes, vtc_node_at(children, i));
  for (uint32_t i = 0; slots && i < slots->entries.count; i++)
    add_branches(t, nodes, VTC_ITEMS(slots->entries, vtc_entry)[i].value.pointer);
}

void vtc_log_children(vtc_template *t, vtc_node *root) {
  vtc_vector nodes = {0};
  add_branches(t, &nodes, root);
  for (uint32_t next = 0; next < nodes.count; next++) {
    const vtc_node *node = vtc_node_at(nodes, next);
    if (vtc_type_of(node) != VTC_ELEMENT || vtc_has(node, VTC_F_PRE)) continue;
    uint32_t first = nodes.count;
    add_content(t, &nodes, node);
    if (vtc_is_tag(node, VTC_NAMED_SLOT)) {
      vtc_str name = vtc_string(node, VTC_F_SLOT_NAME);
      vtc_log(t->context, VTC_OP_OUTLET);
      vtc_log_string(t->context, name);
    } else if (!vtc_has(node, VTC_F_COMPONENT) &&
               !vtc_is_reserved_tag(t, vtc_tag_of(node), vtc_tag_info_of(node))) {
      log_child(t, node);
      for (uint32_t i = first; i < nodes.count; i++) log_content(t, vtc_node_at(nodes, i));
    }
  }
}
