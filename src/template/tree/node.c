#include "template/tree/node.h"

#include "base/chars.h"
#include "host/journal.h"
#include "template/state/releases.h"

uint32_t vtc_tag_info(vtc_template *t, vtc_str tag) {
  bool is_unknown =
      !vtc_vue(t, VTC_KNOWS_FOREIGN_OBJECT) && vtc_has_at_caseless(tag, 0, VTC_STR("foreignobject"));
  return is_unknown ? 0 : vtc_find_tag(t->context, tag);
}

static void tie_to_object(vtc_template *t, vtc_node *node) {
  node->mirror = vtc_alloc(t->context, sizeof *node->mirror);
  *node->mirror = (vtc_mirror){.template = t, .node = node, .epoch = t->epoch, .fresh = VTC_ALL_FIELDS};
  node->may_hold = VTC_ALL_FIELDS;
  VTC_PUSH(t->context, t->objects, vtc_node *) = node;
}

vtc_node *vtc_new_node(vtc_template *t, vtc_node_type type) {
  vtc_node *node = vtc_alloc(t->context, sizeof *node);
  // Copying a blank is quicker than the string instruction with which compilers clear a struct of this size.
  static const vtc_node BLANK = {.cached = {.range = {VTC_NOWHERE, VTC_NOWHERE}, .tag = VTC_LITERAL("")}};
  memcpy(node, &BLANK, sizeof BLANK);
  node->cached.type = (uint8_t)type;
  node->id = t->object_count++;
  if (t->reads_back) tie_to_object(t, node);
  return node;
}

// A stage reads most fields of the node that it is at, and one question costs less than many. Of any other
// element it takes no more than it needs, or a parent would be read once for each child.
void vtc_fetch_stale(vtc_mirror *mirror, vtc_fields fields) {
  vtc_template *t = mirror->template;
  if (!(fields & vtc_stale_fields(mirror))) return;
  bool is_current = mirror->entered && mirror->level == (uint8_t)t->depth;
  bool is_text = mirror->node->cached.type != VTC_ELEMENT;
  t->read_back(t, mirror->node, is_current || is_text ? fields | VTC_PARSED_FIELDS : fields);
}

void vtc_log_node(vtc_template *t, const vtc_node *node) {
  vtc_log(t->context, node ? (int32_t)node->id : -1);
}

void vtc_log_edit(vtc_template *t, vtc_op op, const vtc_node *node) {
  vtc_log(t->context, (int32_t)op);
  vtc_log_node(t, node);
}

vtc_slot *vtc_slot_for(vtc_template *t, vtc_node *node, vtc_field field) {
  vtc_slot *slot = node->may_hold & VTC_BIT(field) ? vtc_find_slot(&node->cached, field) : NULL;
  if (slot) return slot;
  node->may_hold |= VTC_BIT(field);
  slot = vtc_alloc(t->context, sizeof *slot);
  *slot = (vtc_slot){.next = node->cached.slots, .field = field, .value.items = {0}};
  node->cached.slots = slot;
  return slot;
}

vtc_vector *vtc_items_to_extend(vtc_template *t, vtc_node *node, vtc_field field) {
  vtc_slot *slot = vtc_slot_for(t, node, field);
  if (!(node->cached.truthy & VTC_BIT(field))) slot->value.items = (vtc_vector){0};
  vtc_note_field(node, field, true);
  return &slot->value.items;
}

vtc_dict *vtc_dict_to_extend(vtc_template *t, vtc_node *node, vtc_field field) {
  vtc_slot *slot = vtc_slot_for(t, node, field);
  if (!(node->cached.truthy & VTC_BIT(field))) slot->value.object = VTC_NEW(t->context, vtc_dict);
  vtc_note_field(node, field, true);
  return slot->value.object;
}

static void log_value(vtc_template *t, vtc_op op, const vtc_node *node, int32_t value) {
  vtc_log_edit(t, op, node);
  vtc_log(t->context, value);
}

void vtc_log_flag(vtc_template *t, const vtc_node *node, vtc_field field, bool value) {
  log_value(t, VTC_OP_SET_FLAG, node, (int32_t)field);
  vtc_log(t->context, value);
}

void vtc_set_string(vtc_template *t, vtc_node *node, vtc_field field, vtc_str value) {
  if (value.units || (node->cached.present & VTC_BIT(field)))
    vtc_slot_for(t, node, field)->value.string = value;
  vtc_note_field(node, field, value.length > 0);
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_STRING, node);
  vtc_log(t->context, (int32_t)field);
  vtc_log_string(t->context, value);
}

void vtc_inherit_pre(vtc_template *t, vtc_node *element, const vtc_node *parent) {
  bool is_pre = vtc_has(element, VTC_F_PRE) || vtc_has(parent, VTC_F_PRE);
  vtc_note_field(element, VTC_F_PRE, is_pre);
  if (t->mirrors_tree) log_value(t, VTC_OP_INHERIT_PRE, element, is_pre);
}

void vtc_set_end(vtc_template *t, vtc_node *node, int32_t end) {
  node->cached.range.end = end;
  if (!vtc_flag_on(t, VTC_FLAG_RANGES)) return;
  node->cached.present |= VTC_FIELD(END);
  if (t->mirrors_tree) log_value(t, VTC_OP_SET_END, node, end);
}

void vtc_set_optimizability(vtc_template *t, vtc_node *node, uint8_t value) {
  node->cached.optimizability = value;
  vtc_note_field(node, VTC_F_SSR_OPTIMIZABILITY, true);
  if (t->mirrors_tree) log_value(t, VTC_OP_SET_OPTIMIZABILITY, node, value);
}

void vtc_set_parent(vtc_template *t, vtc_node *node, vtc_node *parent) {
  node->cached.parent = parent;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_PARENT, node);
  vtc_log_node(t, parent);
}

void vtc_set_children(vtc_template *t, vtc_node *node, vtc_vector children) {
  node->cached.children = children;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_CHILDREN, node);
  vtc_log(t->context, (int32_t)children.count);
  for (uint32_t i = 0; i < children.count; i++) vtc_log_node(t, vtc_node_at(children, i));
}

void vtc_append_child(vtc_template *t, vtc_node *parent, vtc_node *child) {
  VTC_PUSH(t->context, parent->cached.children, vtc_node *) = child;
  child->cached.parent = parent;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_APPEND_CHILD, parent);
  vtc_log_node(t, child);
}

void vtc_pop_child(vtc_template *t, vtc_node *parent) {
  if (parent->cached.children.count) parent->cached.children.count--;
  if (t->mirrors_tree) vtc_log_edit(t, VTC_OP_POP_CHILD, parent);
}

void vtc_add_condition(vtc_template *t, vtc_node *node, vtc_str test, vtc_node *block) {
  vtc_vector *conditions = vtc_items_to_extend(t, node, VTC_F_IF_CONDITIONS);
  vtc_vector_reserve(t->context, conditions, 1, sizeof(vtc_condition)); // most never get a second
  VTC_PUSH(t->context, *conditions, vtc_condition) = (vtc_condition){.test = test, .block = block};
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_ADD_CONDITION, node);
  vtc_log_string(t->context, test);
  vtc_log_node(t, block);
}

void vtc_set_scoped_slot(vtc_template *t, vtc_node *node, vtc_str name, vtc_node *content) {
  vtc_dict_enter(t->context, vtc_dict_to_extend(t, node, VTC_F_SCOPED_SLOTS), name)->value.pointer = content;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_SLOT, node);
  vtc_log_string(t->context, name);
  vtc_log_node(t, content);
}

void vtc_append_text(vtc_template *t, vtc_node *parent, const vtc_text_spec *spec) {
  vtc_node *node = vtc_new_node(t, spec->expression.units ? VTC_INTERPOLATION : VTC_PLAIN_TEXT);
  node->cached.text = spec->text;
  node->cached.range = spec->range;
  if (spec->shows_range && vtc_flag_on(t, VTC_FLAG_RANGES))
    node->cached.present = VTC_FIELD(START) | VTC_FIELD(END);
  if (spec->is_comment) vtc_note_field(node, VTC_F_IS_COMMENT, true);
  if (spec->expression.units) {
    vtc_slot_for(t, node, VTC_F_EXPRESSION)->value.string = spec->expression;
    vtc_note_field(node, VTC_F_EXPRESSION, true);
  }
  VTC_PUSH(t->context, parent->cached.children, vtc_node *) = node;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_TEXT, parent);
  vtc_log_string(t->context, spec->text);
  vtc_log_string(t->context, spec->expression);
  vtc_log(t->context, spec->is_comment);
  vtc_log_range(t->context, vtc_shown_range(node));
}
