// The data object of a vnode. Each entry ends with a comma, and the last comma is taken back.
#include "template/generate/memo.h"
#include "template/state/messages.h"
#include "template/tree/attributes.h"

VTC_INLINE void begin_entry(const vtc_generator *g, vtc_str key) {
  vtc_layout(g, VTC_EDIT_BREAK);
  vtc_put_spaced(g, key);
}

static void put_value_entry(vtc_generator *g, vtc_str key, vtc_str code, vtc_value_form form,
                            vtc_place place) {
  begin_entry(g, key);
  vtc_put_value(g, code, form, place);
  vtc_put_unit(g->out, ',');
}

// The key is bound with the value, as `class="a, b"` lands as two properties.
VTC_INLINE void put_entry(vtc_generator *g, vtc_str key, vtc_str code, vtc_place place) {
  vtc_layout(g, VTC_EDIT_BREAK);
  vtc_cursor from = vtc_here(g->out);
  vtc_put_fixed(g->out, key);
  vtc_put(g->out, code);
  vtc_bind_entry(g, from, key.length, place);
  vtc_put_unit(g->out, ',');
}

VTC_INLINE void put_field(vtc_generator *g, const vtc_node *element, vtc_field field, vtc_str key,
                          uint64_t attributes) {
  if (!vtc_has(element, field)) return;
  if (vtc_in_block(g)) {
    vtc_value_form form = field == VTC_F_CLASS_BINDING  ? VTC_AS_CLASS
                          : field == VTC_F_STATIC_STYLE ? VTC_AS_STYLE
                                                        : VTC_AS_IT_IS;
    put_value_entry(g, key, vtc_string(element, field), form, vtc_place_of(element, attributes));
  } else {
    put_entry(g, key, vtc_string(element, field), vtc_place_of(element, attributes));
  }
}

// A static class or style is a literal that the parser wrote, unless a hook has replaced it.
VTC_INLINE void put_static(vtc_generator *g, const vtc_node *element, vtc_field field, vtc_str key) {
  if (!vtc_has(element, field) || g->template->reads_back) {
    put_field(g, element, field, key, 0);
    return;
  }
  begin_entry(g, key);
  vtc_put_slice(g->out, vtc_string(element, field));
  vtc_put_unit(g->out, ',');
}

VTC_INLINE void put_true(vtc_generator *g, const vtc_node *element, vtc_field field, vtc_str key) {
  if (!vtc_has(element, field)) return;
  begin_entry(g, key);
  VTC_PUT(g->out, "true,");
}

void vtc_emit_class_data(vtc_generator *g, const vtc_node *element) {
  put_static(g, element, VTC_F_STATIC_CLASS, VTC_STR("staticClass:"));
  put_field(g, element, VTC_F_CLASS_BINDING, VTC_STR("class:"), VTC_BOUND(CLASS));
}

void vtc_emit_style_data(vtc_generator *g, const vtc_node *element) {
  put_static(g, element, VTC_F_STATIC_STYLE, VTC_STR("staticStyle:"));
  if (!vtc_has(element, VTC_F_STYLE_BINDING)) return;
  if (vtc_in_block(g)) {
    put_value_entry(g, VTC_STR("style:"), vtc_string(element, VTC_F_STYLE_BINDING), VTC_AS_STYLE,
                    vtc_place_of(element, VTC_BOUND(STYLE)));
    return;
  }
  begin_entry(g, VTC_STR("style:"));
  vtc_put_parenthesized(g, vtc_string(element, VTC_F_STYLE_BINDING), vtc_place_of(element, VTC_BOUND(STYLE)));
  vtc_put_unit(g->out, ',');
}

static void put_prop_value(vtc_generator *g, const vtc_prop *prop) {
  if (g->may_meet_separators) {
    vtc_put_escaping_separators(g, prop->value);
  } else {
    vtc_put(g->out, prop->value);
  }
}

static void put_named_prop(vtc_generator *g, const vtc_node *element, const vtc_prop *prop) {
  vtc_cursor from = vtc_here(g->out);
  vtc_put_name(g, prop->name);
  vtc_put_unit(g->out, ':');
  uint32_t key_length = g->out->length - from.offset;
  if (vtc_in_block(g) && !prop->is_literal) {
    vtc_layout(g, VTC_EDIT_SPACE);
    vtc_put_value(g, prop->value, VTC_AS_IT_IS, vtc_place_at(element, prop->range));
    return;
  }
  if (prop->is_literal) vtc_layout(g, VTC_EDIT_SPACE);
  put_prop_value(g, prop);
  if (!prop->is_literal) vtc_bind_entry(g, from, key_length, vtc_place_at(element, prop->range));
}

static void put_dynamic_props(vtc_generator *g, const vtc_node *element, vtc_vector props) {
  uint16_t separator = '[';
  for (uint32_t i = 0; i < props.count; i++) {
    const vtc_prop *prop = VTC_ITEMS(props, vtc_prop) + i;
    if (prop->dynamic != VTC_SWITCH_TRUE) continue;
    vtc_put_unit(g->out, separator);
    separator = ',';
    vtc_cursor from = vtc_here(g->out);
    // An empty name or value is a hole in the reference's array. A module has to spell it out.
    VTC_FORMAT(g->out, "%0,", g->binder ? vtc_or(prop->name, VTC_STR("void 0")) : prop->name);
    put_prop_value(g, prop);
    if (g->binder && prop->value.length == 0) VTC_PUT(g->out, "void 0");
    vtc_bind(g, from, VTC_GOAL_ARGUMENTS, vtc_place_at(element, prop->range));
  }
  vtc_put_unit(g->out, ']');
}

void vtc_emit_props(vtc_generator *g, const vtc_node *element, vtc_vector props) {
  const vtc_prop *items = props.items;
  uint32_t named = 0;
  for (uint32_t i = 0; i < props.count; i++) named += items[i].dynamic != VTC_SWITCH_TRUE;
  if (named < props.count) VTC_HELPER(g, "_d(");
  vtc_put_unit(g->out, '{');
  for (uint32_t i = 0, written = 0; i < props.count; i++) {
    if (items[i].dynamic == VTC_SWITCH_TRUE) continue;
    vtc_begin_item(g, written++, named);
    put_named_prop(g, element, &items[i]);
  }
  vtc_end_items(g, named, '}');
  if (named == props.count) return;
  VTC_SPACED(g, ",");
  put_dynamic_props(g, element, props);
  vtc_put_unit(g->out, ')');
}

VTC_INLINE void put_props(vtc_generator *g, const vtc_node *element, vtc_field field, vtc_str key) {
  if (!vtc_has(element, field)) return;
  begin_entry(g, key);
  vtc_emit_props(g, element, vtc_items(element, field));
  vtc_put_unit(g->out, ',');
}

VTC_INLINE void put_events(vtc_generator *g, const vtc_node *element, vtc_field field, vtc_str key) {
  if (!vtc_has(element, field)) return;
  begin_entry(g, key);
  vtc_emit_events(g, element, vtc_object(element, field));
  vtc_put_unit(g->out, ',');
}

static void put_hook_data(vtc_generator *g, vtc_node *element) {
  vtc_str data = vtc_run_code_hook(g->template, VTC_OP_GEN_DATA, element, VTC_F_TYPE, VTC_UNDEFINED);
  bool ends_with_comma = vtc_last(data) == ',';
  data.length -= ends_with_comma;
  if (data.length) vtc_layout(g, VTC_EDIT_BREAK);
  vtc_put_code(g, data, VTC_GOAL_PROPERTIES, vtc_place_of(element, 0));
  if (ends_with_comma) vtc_put_unit(g->out, ',');
}

static void put_model(vtc_generator *g, const vtc_node *element) {
  const vtc_model *model = vtc_object(element, VTC_F_MODEL);
  vtc_place place = {.node = element, .range = model->range};
  begin_entry(g, VTC_STR("model:"));
  vtc_open_closure(g);
  vtc_cursor from = vtc_here(g->out);
  VTC_FORMAT(g->out, "{value:%0,callback:%1,expression:%2}", model->value, model->callback,
             model->expression);
  vtc_bind(g, from, VTC_GOAL_EXPRESSION, place);
  vtc_close_closure(g, place);
  vtc_put_unit(g->out, ',');
}

static void emit_inline_template(vtc_generator *g, vtc_node *element) {
  vtc_node *root = vtc_children_of(element).count ? vtc_node_at(vtc_children_of(element), 0) : NULL;
  if (root && vtc_type_of(root) != VTC_ELEMENT) root = NULL;
  if (vtc_developing(g->template) && (!root || vtc_children_of(element).count > 1)) {
    vtc_report(g->template, VTC_MSG_INLINE_TEMPLATE_CHILDREN, vtc_shown_start(element), NULL);
  }
  if (!root) return;
  vtc_layout(g, VTC_EDIT_BREAK);
  vtc_then_put(g, VTC_STR(","));
  vtc_then(g, vtc_emit_inline_template, root);
}

static void put_identity(vtc_generator *g, const vtc_node *element) {
  put_field(g, element, VTC_F_KEY, VTC_STR("key:"), VTC_BOUND(KEY));
  put_field(g, element, VTC_F_REF, VTC_STR("ref:"), VTC_BOUND(REF));
  if (vtc_collects_names(g->binder)) vtc_note_ref(g, vtc_string(element, VTC_F_REF));
  put_true(g, element, VTC_F_REF_IN_FOR, VTC_STR("refInFor:"));
  put_true(g, element, VTC_F_PRE, VTC_STR("pre:"));
  if (!vtc_has(element, VTC_F_COMPONENT)) return;
  begin_entry(g, VTC_STR("tag:"));
  vtc_put_name(g, vtc_tag_of(element));
  vtc_put_unit(g->out, ',');
}

static void put_first_entries(vtc_generator *g, vtc_node *element) {
  if (vtc_has(element, VTC_F_DIRECTIVES) && vtc_emit_directives(g, element)) vtc_put_unit(g->out, ',');
  put_identity(g, element);
  vtc_emit_class_data(g, element);
  vtc_emit_style_data(g, element);
  if (vtc_hooked(g->template, VTC_HOOK_GEN_DATA)) put_hook_data(g, element);
  put_props(g, element, VTC_F_ATTRS, VTC_STR("attrs:"));
  put_props(g, element, VTC_F_PROPS, VTC_STR("domProps:"));
  put_events(g, element, VTC_F_EVENTS, VTC_STR("on:"));
  put_events(g, element, VTC_F_NATIVE_EVENTS, VTC_STR("nativeOn:"));
  if (!vtc_has(element, VTC_F_SLOT_SCOPE))
    put_field(g, element, VTC_F_SLOT_TARGET, VTC_STR("slot:"), VTC_BOUND(SLOT));
}

static void open_call_at(vtc_generator *g, vtc_cursor from, vtc_str helper) {
  vtc_cursor call = vtc_here(g->out);
  vtc_put_helper(g, helper);
  vtc_move_back(g->out, from, call);
  VTC_SPACED(g, ",");
}

static void wrap(vtc_generator *g, vtc_cursor from, vtc_node *element, vtc_field wrapper) {
  if (!vtc_has(element, wrapper)) return;
  const vtc_wrapper *call = vtc_object(element, wrapper);
  if (!call) {
    vtc_pass_through_hook(g, from, VTC_OP_WRAP, element, wrapper);
    return;
  }
  open_call_at(g, from, wrapper == VTC_F_WRAP_DATA ? VTC_STR("_b(") : VTC_STR("_g("));
  if (wrapper == VTC_F_WRAP_DATA) VTC_FORMAT(g->out, "'%0',", vtc_tag_of(element));
  vtc_put_code(g, call->arguments, VTC_GOAL_ARGUMENTS, vtc_place_at(element, call->range));
  vtc_put_unit(g->out, ')');
}

static void close_data(vtc_generator *g, void *state) {
  vtc_buffer *out = g->out;
  vtc_node *element = ((const vtc_begun *)state)->element;
  vtc_cursor from = ((const vtc_begun *)state)->from;
  if (out->units[out->length - 1] == ',') out->length--;
  if (g->is_pretty && out->edits.count > from.edits) {
    VTC_ITEMS(out->edits, vtc_mark)[from.edits].value = VTC_EDIT_BREAK_IN;
    vtc_layout(g, VTC_EDIT_BREAK_OUT);
  }
  vtc_put_unit(out, '}');
  if (vtc_has(element, VTC_F_DYNAMIC_ATTRS)) {
    open_call_at(g, from, VTC_STR("_b("));
    vtc_put_name(g, vtc_tag_of(element));
    VTC_SPACED(g, ",");
    vtc_emit_props(g, element, vtc_items(element, VTC_F_DYNAMIC_ATTRS));
    vtc_put_unit(out, ')');
  }
  wrap(g, from, element, VTC_F_WRAP_DATA);
  wrap(g, from, element, VTC_F_WRAP_LISTENERS);
}

static void emit_last_entries(vtc_generator *g, void *state) {
  vtc_begun *data = state;
  if (vtc_has(data->element, VTC_F_MODEL)) put_model(g, data->element);
  if (vtc_has(data->element, VTC_F_INLINE_TEMPLATE)) {
    VTC_AFTERWARDS(g, close_data, vtc_begun) = *data;
    emit_inline_template(g, data->element);
  } else {
    close_data(g, data);
  }
}

void vtc_emit_data(vtc_generator *g, vtc_node *element) {
  vtc_begun data = vtc_begin(g, element);
  vtc_put_unit(g->out, '{');
  put_first_entries(g, element);
  if (vtc_has(element, VTC_F_SCOPED_SLOTS)) {
    begin_entry(g, VTC_STR("scopedSlots:"));
    VTC_AFTERWARDS(g, emit_last_entries, vtc_begun) = data;
    vtc_then_put(g, VTC_STR(","));
    vtc_emit_scoped_slots(g, element);
  } else {
    emit_last_entries(g, &data);
  }
}
