#include "tree/node.h"

#include "base/journal.h"
#include "base/text.h"

uint32_t vtc_tag_info(vtc_context *c, vtc_str tag) {
  enum { LONGEST_CASELESS_TAG = 16 };
  uint32_t info = vtc_lookup_tag(tag);
  if (!info && tag.length <= LONGEST_CASELESS_TAG)
    info = vtc_lookup_tag(vtc_lower_case(c, tag)) & VTC_CASELESS_TAG_GROUPS;
  bool is_unknown =
      !vtc_vue(c, VTC_KNOWS_FOREIGN_OBJECT) && vtc_has_at_caseless(tag, 0, VTC_STR("foreignobject"));
  return is_unknown ? 0 : info;
}

vtc_node *vtc_new_node(vtc_context *c, vtc_node_type type) {
  vtc_node *node = vtc_alloc(c, sizeof *node);
  // Copying a blank is quicker than the string instruction with which compilers clear a struct of this size.
  static const vtc_node BLANK = {
      .range = {VTC_NOWHERE, VTC_NOWHERE}, .fresh = VTC_ALL_FIELDS, .tag = VTC_LITERAL("")};
  memcpy(node, &BLANK, sizeof BLANK);
  node->type = (uint8_t)type;
  node->id = c->object_count++;
  node->epoch = c->epoch;
  if (c->reads_back) VTC_PUSH(c, c->objects, vtc_node *) = node;
  return node;
}

void vtc_log_node(vtc_context *c, const vtc_node *node) {
  vtc_log(c, node ? (int32_t)node->id : -1);
}

void vtc_log_edit(vtc_context *c, vtc_op op, const vtc_node *node) {
  vtc_log(c, (int32_t)op);
  vtc_log_node(c, node);
}

vtc_slot *vtc_slot_for(vtc_context *c, vtc_node *node, vtc_field field) {
  vtc_slot *slot = vtc_find_slot(node, field);
  if (slot) return slot;
  slot = vtc_alloc(c, sizeof *slot);
  *slot = (vtc_slot){node->slots, field, {.items = {0}}};
  node->slots = slot;
  return slot;
}

vtc_vector *vtc_items_to_extend(vtc_context *c, vtc_node *node, vtc_field field) {
  vtc_slot *slot = vtc_slot_for(c, node, field);
  if (!vtc_has(node, field)) slot->value.items = (vtc_vector){0};
  vtc_note_field(node, field, true);
  return &slot->value.items;
}

vtc_dict *vtc_dict_to_extend(vtc_context *c, vtc_node *node, vtc_field field) {
  vtc_slot *slot = vtc_slot_for(c, node, field);
  if (!vtc_has(node, field)) slot->value.object = VTC_NEW(c, vtc_dict);
  vtc_note_field(node, field, true);
  return slot->value.object;
}

static void log_value(vtc_context *c, vtc_op op, const vtc_node *node, vtc_field field, int32_t value) {
  vtc_log_edit(c, op, node);
  vtc_log(c, (int32_t)field);
  vtc_log(c, value);
}

void vtc_log_flag(vtc_context *c, const vtc_node *node, vtc_field field, bool value) {
  log_value(c, VTC_OP_SET_FLAG, node, field, value);
}

void vtc_set_string(vtc_context *c, vtc_node *node, vtc_field field, vtc_str value) {
  if (value.units || (node->present & VTC_BIT(field))) vtc_slot_for(c, node, field)->value.string = value;
  vtc_note_field(node, field, value.length > 0);
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_SET_STRING, node);
  vtc_log(c, (int32_t)field);
  vtc_log_string(c, value);
}

void vtc_set_end(vtc_context *c, vtc_node *node, int32_t end) {
  node->range.end = end;
  if (!vtc_flag_on(c, VTC_FLAG_RANGES)) return;
  node->present |= VTC_FIELD(END);
  if (c->mirrors_tree) log_value(c, VTC_OP_SET_NUMBER, node, VTC_F_END, end);
}

void vtc_set_optimizability(vtc_context *c, vtc_node *node, uint8_t value) {
  node->optimizability = value;
  vtc_note_field(node, VTC_F_SSR_OPTIMIZABILITY, true);
  if (c->mirrors_tree) log_value(c, VTC_OP_SET_NUMBER, node, VTC_F_SSR_OPTIMIZABILITY, value);
}

void vtc_set_parent(vtc_context *c, vtc_node *node, vtc_node *parent) {
  node->parent = parent;
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_SET_PARENT, node);
  vtc_log_node(c, parent);
}

void vtc_set_children(vtc_context *c, vtc_node *node, vtc_vector children) {
  node->children = children;
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_SET_CHILDREN, node);
  vtc_log(c, (int32_t)children.count);
  for (uint32_t i = 0; i < children.count; i++) vtc_log_node(c, vtc_node_at(children, i));
}

void vtc_append_child(vtc_context *c, vtc_node *parent, vtc_node *child) {
  VTC_PUSH(c, parent->children, vtc_node *) = child;
  child->parent = parent;
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_APPEND_CHILD, parent);
  vtc_log_node(c, child);
}

void vtc_pop_child(vtc_context *c, vtc_node *parent) {
  if (parent->children.count) parent->children.count--;
  if (c->mirrors_tree) vtc_log_edit(c, VTC_OP_POP_CHILD, parent);
}

void vtc_add_condition(vtc_context *c, vtc_node *node, vtc_str test, vtc_node *block) {
  vtc_vector *conditions = vtc_items_to_extend(c, node, VTC_F_IF_CONDITIONS);
  vtc_vector_reserve(c, conditions, 1, sizeof(vtc_condition)); // most never get a second
  VTC_PUSH(c, *conditions, vtc_condition) = (vtc_condition){test, block};
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_ADD_CONDITION, node);
  vtc_log_string(c, test);
  vtc_log_node(c, block);
}

void vtc_set_scoped_slot(vtc_context *c, vtc_node *node, vtc_str name, vtc_node *content) {
  vtc_dict_enter(c, vtc_dict_to_extend(c, node, VTC_F_SCOPED_SLOTS), name)->value.pointer = content;
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_SET_SLOT, node);
  vtc_log_string(c, name);
  vtc_log_node(c, content);
}

void vtc_append_text(vtc_context *c, vtc_node *parent, const vtc_text_spec *spec) {
  vtc_node *node = vtc_new_node(c, spec->expression.units ? VTC_INTERPOLATION : VTC_PLAIN_TEXT);
  node->text = spec->text;
  node->range = spec->range;
  if (spec->shows_range && vtc_flag_on(c, VTC_FLAG_RANGES)) node->present = VTC_FIELD(START) | VTC_FIELD(END);
  if (spec->is_comment) vtc_note_field(node, VTC_F_IS_COMMENT, true);
  if (spec->expression.units) {
    vtc_slot_for(c, node, VTC_F_EXPRESSION)->value.string = spec->expression;
    vtc_note_field(node, VTC_F_EXPRESSION, true);
  }
  VTC_PUSH(c, parent->children, vtc_node *) = node;
  if (!c->mirrors_tree) return;
  vtc_log_edit(c, VTC_OP_TEXT, parent);
  vtc_log_string(c, spec->text);
  vtc_log_string(c, spec->expression);
  vtc_log(c, spec->is_comment);
  vtc_log_range(c, vtc_shown_range(node));
}
