// The reading half of lib/template/tree/encode.js. What a hook left alone keeps its old slice and range.
#include "template/tree/read_back.h"

#include "base/escape.h"
#include "template/tree/attributes.h"

_Noreturn static void refuse(const vtc_reader *r) {
  vtc_fail(r->context, VTC_STATUS_MALFORMED_TREE);
}

// Each item takes a unit at least, which bounds what a count can make us allocate.
static uint32_t read_count(vtc_reader *r) {
  uint32_t count = vtc_read_number(r);
  if (count > r->rest.length) refuse(r);
  return count;
}

static vtc_vector read_room(vtc_reader *r, size_t item_size) {
  vtc_vector items = {0};
  vtc_vector_reserve(r->context, &items, read_count(r), item_size);
  items.count = items.capacity;
  return items;
}

static vtc_str read_text(vtc_reader *r, vtc_str old) {
  vtc_str text = vtc_reread_string(r, old);
  return text.units ? text : VTC_STR("");
}

static vtc_range range_or(vtc_range range, vtc_range old) {
  return range.start < 0 ? old : range;
}

vtc_node *vtc_new_unread_node(vtc_template *t) {
  vtc_node *node = vtc_new_node(t, VTC_ELEMENT);
  node->mirror->fresh = 0;
  return node;
}

vtc_node *vtc_read_node(vtc_template *t, vtc_reader *r) {
  uint32_t id = vtc_read_number(r);
  if (id == UINT32_MAX) return NULL;
  if (id > t->objects.count) refuse(r);
  if (id == t->objects.count) return vtc_new_unread_node(t);
  return vtc_node_at(t->objects, id);
}

static vtc_node *read_required_node(vtc_template *t, vtc_reader *r) {
  vtc_node *node = vtc_read_node(t, r);
  if (!node) refuse(r);
  return node;
}

static vtc_modifiers *read_modifiers(vtc_reader *r) {
  if (!vtc_read_unit(r)) return NULL;
  vtc_modifiers *modifiers = VTC_NEW(r->context, vtc_modifiers);
  for (uint32_t left = read_count(r); left > 0; left--) {
    vtc_entry *entry = vtc_dict_enter(r->context, modifiers, read_text(r, VTC_UNDEFINED));
    entry->value.text = vtc_read_string(r);
  }
  return modifiers;
}

static vtc_vector read_attrs(vtc_template *t, vtc_reader *r, vtc_vector old, bool with_ranges) {
  vtc_vector attrs = read_room(r, sizeof(vtc_attr));
  for (uint32_t i = 0; i < attrs.count; i++) {
    vtc_attr was = i < old.count ? VTC_ITEMS(old, vtc_attr)[i] : (vtc_attr){0};
    vtc_attr attr = {.name = read_text(r, was.name), .range = VTC_NO_RANGE};
    attr.value = with_ranges ? read_text(r, was.value) : vtc_reread_string(r, was.value);
    if (with_ranges) {
      attr.is_json = vtc_read_unit(r) != 0;
      attr.range = vtc_read_range(r);
    }
    if (!vtc_flag_on(t, VTC_FLAG_RANGES) && attr.name.units == was.name.units) attr.range = was.range;
    VTC_ITEMS(attrs, vtc_attr)[i] = attr;
  }
  return attrs;
}

static void read_attributes(vtc_template *t, vtc_reader *r, vtc_node *node, vtc_field field) {
  if (!node->cached.attributes) node->cached.attributes = VTC_NEW(r->context, vtc_attributes);
  vtc_attributes *attributes = node->cached.attributes;
  if (field == VTC_F_ATTRS_LIST) {
    attributes->list = read_attrs(t, r, attributes->written, true);
    attributes->in_list = 0;
    for (uint32_t i = 0; i < attributes->list.count; i++) vtc_index_listed(attributes, i);
  } else {
    attributes->map = read_attrs(t, r, attributes->written, false);
    attributes->in_map = attributes->first_known = 0;
    for (uint32_t i = 0; i < attributes->map.count; i++) vtc_index_mapped(attributes, i);
  }
}

static void mark_fresh(const vtc_template *t, vtc_mirror *mirror, vtc_fields fields) {
  mirror->fresh = ~vtc_stale_fields(mirror) | fields;
  mirror->epoch = t->epoch;
}

// The parser looks for scoped slots among the children, so the reply says which have no such field.
static vtc_vector read_children(vtc_template *t, vtc_reader *r) {
  vtc_vector children = read_room(r, sizeof(vtc_node *));
  for (uint32_t i = 0; i < children.count; i++) {
    vtc_node *child = VTC_ITEMS(children, vtc_node *)[i] = read_required_node(t, r);
    if (vtc_read_unit(r)) continue;
    child->cached.present &= ~VTC_FIELD(SLOT_SCOPE);
    child->cached.truthy &= ~VTC_FIELD(SLOT_SCOPE);
    mark_fresh(t, child->mirror, VTC_FIELD(SLOT_SCOPE));
  }
  return children;
}

static vtc_vector read_props(vtc_reader *r, vtc_vector old) {
  vtc_vector props = read_room(r, sizeof(vtc_prop));
  for (uint32_t i = 0; i < props.count; i++) {
    vtc_prop was = i < old.count ? VTC_ITEMS(old, vtc_prop)[i] : (vtc_prop){0};
    vtc_prop prop = {.name = read_text(r, was.name)};
    prop.value = read_text(r, was.value);
    prop.dynamic = vtc_switch_of(vtc_read_unit(r) != 0);
    prop.is_literal = was.is_literal && prop.value.units == was.value.units;
    prop.range = prop.name.units == was.name.units ? was.range : VTC_NO_RANGE;
    VTC_ITEMS(props, vtc_prop)[i] = prop;
  }
  return props;
}

vtc_directive vtc_read_directive(vtc_reader *r, const vtc_directive *old) {
  vtc_directive directive = {.name = read_text(r, old->name)};
  directive.raw_name = read_text(r, old->raw_name);
  directive.value = read_text(r, old->value);
  directive.argument = vtc_reread_string(r, old->argument);
  directive.has_dynamic_argument = vtc_read_unit(r) != 0;
  directive.modifiers = read_modifiers(r);
  directive.range = vtc_read_range(r);
  if (directive.raw_name.units == old->raw_name.units)
    directive.range = range_or(directive.range, old->range);
  return directive;
}

static vtc_vector read_directives(vtc_reader *r, vtc_vector old) {
  vtc_vector directives = read_room(r, sizeof(vtc_directive));
  for (uint32_t i = 0; i < directives.count; i++) {
    vtc_directive was = i < old.count ? VTC_ITEMS(old, vtc_directive)[i] : (vtc_directive){0};
    VTC_ITEMS(directives, vtc_directive)[i] = vtc_read_directive(r, &was);
  }
  return directives;
}

static vtc_listeners *read_listeners(vtc_reader *r, const vtc_handler *was) {
  vtc_listeners *listeners = VTC_NEW(r->context, vtc_listeners);
  listeners->is_array = vtc_read_unit(r) != 0;
  for (uint32_t left = read_count(r); left > 0; left--) {
    vtc_handler handler = {.value = vtc_reread_string(r, was ? was->value : VTC_UNDEFINED)};
    handler.dynamic = vtc_switch_of(vtc_read_unit(r) != 0);
    handler.modifiers = read_modifiers(r);
    handler.range = was ? was->range : VTC_NO_RANGE;
    vtc_link_handler(r->context, listeners, &handler, VTC_RUNS_LAST);
    if (was) was = was->next;
  }
  if (!listeners->first && !listeners->is_array) refuse(r);
  return listeners;
}

static vtc_dict *read_events(vtc_reader *r, const vtc_dict *old) {
  vtc_dict *events = VTC_NEW(r->context, vtc_dict);
  for (uint32_t left = read_count(r); left > 0; left--) {
    vtc_str name = read_text(r, VTC_UNDEFINED);
    const vtc_entry *was = old ? vtc_dict_find(old, name) : NULL;
    vtc_listeners *listeners =
        read_listeners(r, was ? ((const vtc_listeners *)was->value.pointer)->first : NULL);
    vtc_dict_enter(r->context, events, name)->value.pointer = listeners;
  }
  return events;
}

static vtc_vector read_conditions(vtc_template *t, vtc_reader *r, vtc_vector old) {
  vtc_vector conditions = read_room(r, sizeof(vtc_condition));
  for (uint32_t i = 0; i < conditions.count; i++) {
    vtc_str test =
        vtc_reread_string(r, i < old.count ? VTC_ITEMS(old, vtc_condition)[i].test : VTC_UNDEFINED);
    VTC_ITEMS(conditions, vtc_condition)
    [i] = (vtc_condition){.test = test, .block = read_required_node(t, r)};
  }
  return conditions;
}

static vtc_dict *read_scoped_slots(vtc_template *t, vtc_reader *r) {
  vtc_dict *slots = VTC_NEW(r->context, vtc_dict);
  for (uint32_t left = read_count(r); left > 0; left--) {
    vtc_entry *entry = vtc_dict_enter(r->context, slots, read_text(r, VTC_UNDEFINED));
    entry->value.pointer = read_required_node(t, r);
  }
  return slots;
}

static vtc_model *read_model(vtc_reader *r, const vtc_model *old) {
  vtc_model *model = vtc_alloc(r->context, sizeof *model);
  *model = old ? *old : (vtc_model){.range = VTC_NO_RANGE};
  model->value = read_text(r, model->value);
  model->callback = read_text(r, model->callback);
  model->expression = read_text(r, model->expression);
  return model;
}

static void read_slot(vtc_template *t, vtc_reader *r, vtc_slot *slot) {
  switch (slot->field) {
    case VTC_F_ATTRS:
    case VTC_F_DYNAMIC_ATTRS:
    case VTC_F_PROPS: slot->value.items = read_props(r, slot->value.items); break;
    case VTC_F_EVENTS:
    case VTC_F_NATIVE_EVENTS: slot->value.object = read_events(r, slot->value.object); break;
    case VTC_F_DIRECTIVES: slot->value.items = read_directives(r, slot->value.items); break;
    case VTC_F_IF_CONDITIONS: slot->value.items = read_conditions(t, r, slot->value.items); break;
    case VTC_F_SCOPED_SLOTS: slot->value.object = read_scoped_slots(t, r); break;
    case VTC_F_MODEL: slot->value.object = read_model(r, slot->value.object); break;
    case VTC_F_WRAP_DATA:
    case VTC_F_WRAP_LISTENERS: slot->value.object = NULL; break;
    default: break;
  }
}

static void read_field(vtc_template *t, vtc_reader *r, vtc_node *node, vtc_field field) {
  if (field >= VTC_F_FIRST_STRING && field < VTC_F_FIRST_FLAG) {
    vtc_slot *slot = vtc_slot_for(t, node, field);
    slot->value.string = vtc_reread_string(r, slot->value.string);
    vtc_note_field(node, field, slot->value.string.length > 0);
    return;
  }
  bool has_value = vtc_read_unit(r) != 0;
  vtc_note_field(node, field, has_value);
  if (!has_value && (field == VTC_F_START || field == VTC_F_END)) node->cached.present &= ~VTC_BIT(field);
  if (!has_value || field >= VTC_F_FIRST_FLAG) return;
  switch (field) {
    case VTC_F_TAG:
    case VTC_F_TEXT: node->cached.tag = read_text(r, node->cached.tag); break;
    case VTC_F_ATTRS_LIST:
    case VTC_F_ATTRS_MAP: read_attributes(t, r, node, field); break;
    case VTC_F_PARENT: node->cached.parent = vtc_read_node(t, r); break;
    case VTC_F_CHILDREN: node->cached.children = read_children(t, r); break;
    case VTC_F_START: node->cached.range.start = (int32_t)vtc_read_number(r); break;
    case VTC_F_END: node->cached.range.end = (int32_t)vtc_read_number(r); break;
    case VTC_F_SSR_OPTIMIZABILITY: node->cached.optimizability = (uint8_t)vtc_read_unit(r); break;
    default: read_slot(t, r, vtc_slot_for(t, node, field)); break;
  }
}

static void clear_fields(vtc_node *node, vtc_fields fields) {
  node->cached.present &= ~fields;
  node->cached.truthy &= ~fields;
  if (fields & VTC_FIELD(PARENT)) node->cached.parent = NULL;
  if (fields & VTC_FIELD(CHILDREN)) node->cached.children = (vtc_vector){0};
  if (!node->cached.attributes) return;
  if (fields & VTC_FIELD(ATTRS_LIST)) node->cached.attributes->list.count = 0;
  if (fields & VTC_FIELD(ATTRS_MAP)) node->cached.attributes->in_map = node->cached.attributes->map.count = 0;
}

static void read_fields(vtc_template *t, vtc_reader *r, vtc_node *node, vtc_fields fields) {
  vtc_str old_tag = node->cached.tag;
  uint8_t old_type = node->cached.type;
  uint16_t type = vtc_read_unit(r);
  if (type < VTC_ELEMENT || type > VTC_PLAIN_TEXT) refuse(r);
  node->cached.type = (uint8_t)type;
  clear_fields(node, fields);
  for (uint16_t field = vtc_read_unit(r); field != VTC_WIRE_END_OF_FIELDS; field = vtc_read_unit(r)) {
    if (field >= VTC_F_COUNT || !(fields & VTC_BIT(field))) refuse(r);
    read_field(t, r, node, (vtc_field)field);
  }
  mark_fresh(t, node->mirror, fields | VTC_FIELD(TYPE));
  if (node->cached.tag.units == old_tag.units && type == old_type) return;
  // Looking a tag up may ask the host a question, which ends the life of this reply.
  if (type == VTC_ELEMENT) vtc_keep_reply(r);
  node->cached.tag_info = type == VTC_ELEMENT ? vtc_tag_info(t, node->cached.tag) : 0;
}

static vtc_reader ask_for_fields(vtc_template *t, vtc_op question, const vtc_node *node, vtc_fields fields) {
  vtc_log_edit(t, question, node);
  vtc_log(t->context, (int32_t)(uint32_t)fields);
  vtc_log(t->context, (int32_t)(uint32_t)(fields >> 32));
  return vtc_ask(t->context);
}

void vtc_read_back(vtc_template *t, vtc_node *node, vtc_fields fields) {
  fields &= vtc_stale_fields(node->mirror);
  if (!fields) return;
  vtc_reader reply = ask_for_fields(t, VTC_OP_READ_NODE, node, fields);
  read_fields(t, &reply, node, fields);
}

void vtc_prefetch_tree(vtc_template *t, vtc_node *root) {
  if (!t->reads_back || t->epoch == 0) return;
  vtc_reader reply = ask_for_fields(t, VTC_OP_READ_TREE, root, VTC_PARSED_FIELDS);
  for (vtc_node *node; (node = vtc_read_node(t, &reply));) read_fields(t, &reply, node, VTC_PARSED_FIELDS);
}

// The parser's own edits then keep the end of the list right.
static void read_tail(vtc_template *t, vtc_reader *r, vtc_node *parent) {
  vtc_node *last = vtc_read_node(t, r);
  parent->cached.children = (vtc_vector){0};
  parent->mirror->tail_epoch = t->epoch;
  if (!last) return;
  VTC_PUSH(t->context, parent->cached.children, vtc_node *) = last;
  read_fields(t, r, last, VTC_FIELD(TEXT));
}

void vtc_read_open_element(vtc_template *t, vtc_reader *r, vtc_node *element) {
  read_tail(t, r, element);
  read_fields(t, r, element, VTC_FIELD(NS));
}

vtc_node *vtc_read_last_child(vtc_template *t, vtc_node *parent) {
  const vtc_vector *children = &parent->cached.children;
  bool knows_tail = parent->mirror->tail_epoch == t->epoch && children->count;
  if (!knows_tail && (vtc_stale_fields(parent->mirror) & VTC_FIELD(CHILDREN))) {
    vtc_log_edit(t, VTC_OP_READ_LAST_CHILD, parent);
    vtc_reader reply = vtc_ask(t->context);
    read_tail(t, &reply, parent);
  }
  return children->count ? vtc_node_at(*children, children->count - 1) : NULL;
}
