#include "template/tree/data.h"

#include "host/journal.h"

bool vtc_modifier_on(const vtc_modifiers *modifiers, vtc_str name) {
  const vtc_entry *entry = vtc_dict_find(modifiers, name);
  if (!entry) return false;
  vtc_str json = entry->value.text;
  return !VTC_IS(json, "false") && !VTC_IS(json, "null") && !VTC_IS(json, "0") && !VTC_IS(json, "\"\"");
}

static void log_shown_range(vtc_template *t, vtc_range range, bool shown) {
  vtc_log_range(t->context, shown && vtc_flag_on(t, VTC_FLAG_RANGES) ? range : VTC_NO_RANGE);
}

static void log_modifiers(vtc_template *t, const vtc_modifiers *modifiers) {
  vtc_log(t->context, modifiers ? (int32_t)modifiers->entries.count : -1);
  for (uint32_t i = 0; modifiers && i < modifiers->entries.count; i++) {
    vtc_log_string(t->context, VTC_ITEMS(modifiers->entries, vtc_entry)[i].key);
  }
}

// JS does the same as it replays the entry.
static void make_not_plain(vtc_node *element) {
  vtc_note_field(element, VTC_F_PLAIN, false);
}

void vtc_append_prop(vtc_template *t, vtc_node *element, vtc_field list, const vtc_prop *prop) {
  vtc_vector *props = vtc_items_to_extend(t, element, list);
  VTC_PUSH(t->context, *props, vtc_prop) = *prop;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_ADD_PROP, element);
  vtc_log(t->context, (int32_t)list);
  vtc_log_string(t->context, prop->name);
  vtc_log_string(t->context, prop->value);
  vtc_log(t->context, prop->dynamic);
  log_shown_range(t, prop->range, prop->shows_range);
}

void vtc_add_prop(vtc_template *t, vtc_node *element, vtc_field list, const vtc_prop *prop) {
  vtc_append_prop(t, element, list, prop);
  make_not_plain(element);
}

void vtc_clear_attrs(vtc_template *t, vtc_node *element) {
  vtc_items_to_extend(t, element, VTC_F_ATTRS)->count = 0;
  if (t->mirrors_tree) vtc_log_edit(t, VTC_OP_CLEAR_ATTRS, element);
}

void vtc_add_directive(vtc_template *t, vtc_node *element, const vtc_directive *directive) {
  vtc_vector *directives = vtc_items_to_extend(t, element, VTC_F_DIRECTIVES);
  VTC_PUSH(t->context, *directives, vtc_directive) = *directive;
  make_not_plain(element);
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_ADD_DIRECTIVE, element);
  vtc_log_string(t->context, directive->name);
  vtc_log_string(t->context, directive->raw_name);
  vtc_log_string(t->context, directive->value);
  vtc_log_string(t->context, directive->argument);
  vtc_log(t->context, directive->has_dynamic_argument);
  log_modifiers(t, directive->modifiers);
  log_shown_range(t, directive->range, true);
}

void vtc_link_handler(vtc_context *c, vtc_listeners *listeners, const vtc_handler *handler,
                      vtc_precedence precedence) {
  vtc_handler *link = vtc_alloc(c, sizeof *link);
  *link = *handler;
  link->next = NULL;
  if (!listeners->first) {
    listeners->first = listeners->last = link;
    return;
  }
  listeners->is_array = true;
  if (precedence == VTC_RUNS_FIRST) {
    link->next = listeners->first;
    listeners->first = link;
  } else {
    listeners->last->next = link;
    listeners->last = link;
  }
}

void vtc_add_handler(vtc_template *t, vtc_node *element, vtc_field events, vtc_str name,
                     const vtc_handler *handler, vtc_precedence precedence) {
  vtc_entry *entry = vtc_dict_enter(t->context, vtc_dict_to_extend(t, element, events), name);
  if (!entry->value.pointer) entry->value.pointer = VTC_NEW(t->context, vtc_listeners);
  vtc_link_handler(t->context, entry->value.pointer, handler, precedence);
  make_not_plain(element);
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_ADD_HANDLER, element);
  vtc_log(t->context, (int32_t)events);
  vtc_log_string(t->context, name);
  vtc_log(t->context, precedence == VTC_RUNS_FIRST);
  vtc_log_string(t->context, handler->value);
  vtc_log(t->context, handler->dynamic);
  log_shown_range(t, handler->range, handler->shows_range);
  log_modifiers(t, handler->modifiers);
}

void vtc_set_attr_value(vtc_template *t, vtc_node *element, uint32_t index, vtc_str value) {
  vtc_prop *attr = VTC_ITEMS(vtc_items(element, VTC_F_ATTRS), vtc_prop) + index;
  attr->value = value;
  attr->is_literal = false;
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_ATTR_VALUE, element);
  vtc_log(t->context, (int32_t)index);
  vtc_log_string(t->context, value);
}

void vtc_drop_value_props(vtc_template *t, vtc_node *element) {
  vtc_vector *props = vtc_items_to_extend(t, element, VTC_F_PROPS);
  vtc_prop *items = props->items;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < props->count; i++) {
    if (!VTC_IS(items[i].name, "value")) items[kept++] = items[i];
  }
  props->count = kept;
  if (t->mirrors_tree) vtc_log_edit(t, VTC_OP_DROP_VALUE_PROPS, element);
}

void vtc_set_model(vtc_template *t, vtc_node *element, vtc_model model) {
  vtc_slot_for(t, element, VTC_F_MODEL)->value.object =
      memcpy(vtc_alloc(t->context, sizeof model), &model, sizeof model);
  vtc_note_field(element, VTC_F_MODEL, true);
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_MODEL, element);
  vtc_log_string(t->context, model.value);
  vtc_log_string(t->context, model.expression);
  vtc_log_string(t->context, model.callback);
}

void vtc_set_wrapper(vtc_template *t, vtc_node *element, vtc_field field, vtc_wrapper wrapper) {
  vtc_slot_for(t, element, field)->value.object =
      memcpy(vtc_alloc(t->context, sizeof wrapper), &wrapper, sizeof wrapper);
  vtc_note_field(element, field, true);
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_SET_WRAPPER, element);
  vtc_log(t->context, (int32_t)field);
  vtc_log_string(t->context, wrapper.arguments);
}
