// <slot> outlets, and the scoped slots that an element passes down.
#include "template/tree/slots.h"
#include "base/text.h"
#include "template/generate/sites.h"
#include "template/generate/slot_chain.h"
#include "template/generate/slot_updates.h"
#include "template/state/releases.h"
#include "template/tree/attributes.h"

static void add_camelized(vtc_template *t, vtc_vector *props, vtc_vector attrs) {
  for (uint32_t i = 0; i < attrs.count; i++) {
    vtc_prop prop = VTC_ITEMS(attrs, vtc_prop)[i];
    prop.name = vtc_camelize(t->context, prop.name);
    VTC_PUSH(t->context, *props, vtc_prop) = prop;
  }
}

static void close_outlet(vtc_generator *g, vtc_node *element, bool has_fallback) {
  bool has_dynamic_props =
      vtc_has(element, VTC_F_DYNAMIC_ATTRS) && vtc_vue(g->template, VTC_PASSES_DYNAMIC_SLOT_PROPS);
  bool has_props = has_dynamic_props || vtc_has(element, VTC_F_ATTRS);
  vtc_str object = vtc_written_code(g, element, VTC_ATTR_V_BIND);
  if (!has_fallback && (has_props || object.length)) VTC_PUT(g->out, ",null");
  if (has_props) {
    vtc_vector props = {0};
    add_camelized(g->template, &props, vtc_items(element, VTC_F_ATTRS));
    if (has_dynamic_props) add_camelized(g->template, &props, vtc_items(element, VTC_F_DYNAMIC_ATTRS));
    VTC_SPACED(g, ",");
    vtc_emit_props(g, element, props);
  }
  if (object.length) {
    vtc_put_spaced(g, has_props ? VTC_STR(",") : VTC_STR(",null,"));
    vtc_put_code(g, object, VTC_GOAL_ARGUMENTS, vtc_place_of(element, VTC_ATTR_BIT(V_BIND)));
  }
  vtc_put_unit(g->out, ')');
}

static void close_fallback(vtc_generator *g, vtc_node *element) {
  if (vtc_vue(g->template, VTC_DEFERS_SLOT_FALLBACK)) vtc_put_unit(g->out, '}');
  close_outlet(g, element, true);
}

// _t(name, fallback, props, object), without the arguments at the end that are not needed.
void vtc_emit_slot_outlet(vtc_generator *g, vtc_node *element) {
  vtc_point_at(g, element);
  VTC_HELPER(g, "_t(");
  vtc_put_code(g, vtc_or(vtc_string(element, VTC_F_SLOT_NAME), VTC_STR("\"default\"")), VTC_GOAL_ARGUMENTS,
               vtc_place_of(element, VTC_BOUND(NAME)));
  if (vtc_children_of(element).count == 0) {
    close_outlet(g, element, false);
    return;
  }
  VTC_SPACED(g, ",");
  if (vtc_vue(g->template, VTC_DEFERS_SLOT_FALLBACK)) {
    VTC_PUT(g->out, "function(){");
    if (vtc_has_sites(g)) vtc_mark_fallback(g, element);
    VTC_PUT(g->out, "return ");
  }
  vtc_then(g, close_fallback, element);
  vtc_emit_children(g, element, VTC_PLAIN_LIST, vtc_emit_node);
}

static void emit_branch_content(vtc_generator *g, vtc_node *branch) {
  vtc_visit(g, branch);
  if (vtc_is_tag(branch, VTC_NAMED_TEMPLATE) && !VTC_PENDING(branch, FOR)) {
    vtc_emit_children_or(g, branch, vtc_emit_node, VTC_STR("undefined"));
  } else if (vtc_is_tag(branch, VTC_NAMED_TEMPLATE)) {
    vtc_emit_for(g, branch, emit_branch_content, VTC_STR("_l("));
  } else {
    vtc_emit_element(g, branch);
  }
}

static void emit_slot_content(vtc_generator *g, vtc_node *slot, vtc_chain_place place) {
  if (!vtc_is_tag(slot, VTC_NAMED_TEMPLATE)) {
    vtc_emit_element(g, slot);
    return;
  }
  if (place == VTC_CHAIN_INSIDE) {
    vtc_emit_if(g, slot, emit_branch_content, VTC_STR("undefined"));
    return;
  }
  bool has_test = place == VTC_FIRST_TEST_INSIDE && vtc_has(slot, VTC_F_IF);
  if (has_test) {
    vtc_put_test(g, vtc_string(slot, VTC_F_IF), slot, NULL);
    vtc_put_unit(g->out, '?');
    vtc_then_put(g, VTC_STR(":undefined"));
  }
  vtc_emit_children_or(g, slot, vtc_emit_node, VTC_STR("undefined"));
}

static void put_slot_key(vtc_generator *g, const vtc_node *slot) {
  vtc_point_at(g, slot);
  vtc_put_unit(g->out, '{');
  vtc_cursor from = vtc_here(g->out);
  VTC_FORMAT(g->out, "key:%0", vtc_slot_name_of(slot));
  vtc_bind_entry(g, from, VTC_STR("key:").length, vtc_place_of(slot, VTC_ATTR_BIT(V_SLOT) | VTC_BOUND(SLOT)));
}

typedef struct {
  vtc_scope *outer_scope;
  bool has_parameters;
} slot_function;

static void close_slot_function(vtc_generator *g, void *state) {
  const slot_function *function = state;
  vtc_layout(g, VTC_EDIT_BREAK_OUT);
  // A slot without parameters also shows in $slots.
  vtc_put_fixed(g->out, function->has_parameters ? VTC_STR("}}") : VTC_STR("},proxy:true}"));
  vtc_restore_scope(g, function->outer_scope);
}

static void emit_slot_function(vtc_generator *g, vtc_node *slot, vtc_chain_place place) {
  vtc_str parameters = vtc_slot_parameters(slot);
  VTC_AFTERWARDS(g, close_slot_function, slot_function) =
      (slot_function){.outer_scope = vtc_current_scope(g), .has_parameters = parameters.length > 0};
  put_slot_key(g, slot);
  VTC_SPACED(g, ",");
  VTC_SPACED(g, "fn:");
  VTC_PUT(g->out, "function(");
  vtc_put_code(g, parameters, VTC_GOAL_PARAMETERS,
               vtc_place_of(slot, VTC_ATTR_BIT(V_SLOT) | VTC_ATTR_BIT(SLOT_SCOPE) | VTC_ATTR_BIT(SCOPE)));
  VTC_SPACED(g, ")");
  vtc_put_unit(g->out, '{');
  if (vtc_has_sites(g)) vtc_mark_slot(g, slot);
  vtc_layout(g, VTC_EDIT_BREAK_IN);
  VTC_PUT(g->out, "return ");
  emit_slot_content(g, slot, place);
}

static void emit_scoped_slot(vtc_generator *g, vtc_node *slot) {
  vtc_visit(g, slot);
  // With slot-scope the condition is inside the function, and may use its parameters.
  vtc_chain_place place =
      vtc_attr_value(slot, VTC_ATTR_SLOT_SCOPE).length && vtc_vue(g->template, VTC_TESTS_INSIDE_SLOT_SCOPE)
          ? vtc_correct_slot_chain(g->template, slot)
          : VTC_CHAIN_OUTSIDE;
  if (VTC_PENDING(slot, IF) && place == VTC_CHAIN_OUTSIDE) {
    vtc_emit_if(g, slot, emit_scoped_slot, VTC_STR("null"));
  } else if (VTC_PENDING(slot, FOR)) {
    vtc_emit_for(g, slot, emit_scoped_slot, VTC_STR("_l("));
  } else {
    emit_slot_function(g, slot, place);
  }
}

// djb2 with xor, from the last unit to the first.
static uint32_t hash_code(vtc_str code) {
  uint32_t hash = 5381;
  for (uint32_t i = code.length; i-- > 0;) hash = (hash * 33) ^ code.units[i];
  return hash;
}

typedef struct {
  const vtc_entry *slots;
  uint32_t count, written;
  vtc_cursor from;
  vtc_update_rule rule;
} slot_list;

static void close_slot_list(vtc_generator *g, const slot_list *list) {
  uint32_t hash = list->rule == VTC_WHEN_CODE_DIFFERS ? hash_code(vtc_since(g->out, list->from)) : 0;
  vtc_end_items(g, list->count, ']');
  if (list->rule == VTC_ALWAYS)
    vtc_put_fixed(g->out, vtc_vue(g->template, VTC_UPDATES_SLOTS_IN_CONTROL) ? VTC_STR(",null,true")
                                                                             : VTC_STR(",true"));
  if (list->rule == VTC_WHEN_CODE_DIFFERS) {
    VTC_PUT(g->out, ",null,false,");
    vtc_put_number(g->out, hash);
  }
  vtc_put_unit(g->out, ')');
}

static void continue_slot_list(vtc_generator *g, void *state) {
  slot_list *list = state;
  if (list->written == list->count) {
    close_slot_list(g, list);
    return;
  }
  vtc_begin_item(g, list->written, list->count);
  vtc_repeat(&g->agenda);
  emit_scoped_slot(g, list->slots[list->written++].value.pointer);
}

void vtc_emit_scoped_slots(vtc_generator *g, vtc_node *element) {
  const vtc_dict *slots = vtc_object(element, VTC_F_SCOPED_SLOTS);
  slot_list list = {.slots = vtc_dict_ordered(g->template->context, slots), .count = slots->entries.count};
  list.rule = vtc_update_rule_of(g, element);
  VTC_HELPER(g, "_u([");
  list.from = vtc_here(g->out);
  VTC_AFTERWARDS(g, continue_slot_list, slot_list) = list;
}
