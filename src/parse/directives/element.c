#include "parse/directives/directives.h"

#include "base/text.h"
#include "parse/filters.h"
#include "tree/hooks.h"
#include "tree/walk.h"

vtc_str vtc_take_expression(vtc_context *c, vtc_node *element, vtc_attr_name name) {
  vtc_str expression = vtc_take_attr(c, element, vtc_short_binding(name));
  if (expression.length == 0) expression = vtc_take_attr(c, element, vtc_long_binding(name));
  return expression.units ? vtc_correct_binding(c, vtc_apply_filters(c, expression)) : expression;
}

vtc_str vtc_take_binding(vtc_context *c, vtc_node *element, vtc_attr_name name) {
  if (!vtc_maps_any(element, VTC_BIT(name) * 7)) return VTC_UNDEFINED;
  vtc_str expression = vtc_take_expression(c, element, name);
  if (expression.units) return expression;
  vtc_str text = vtc_take_attr(c, element, name);
  return text.units ? vtc_json(c, text) : text;
}

static void check_key(vtc_context *c, const vtc_node *element, vtc_str key) {
  if (vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    vtc_report(c, VTC_MSG_KEYED_TEMPLATE, vtc_raw_binding_range(c, element, VTC_ATTR_KEY), NULL);
  }
  if (!vtc_has(element, VTC_F_FOR) || !element->parent) return;
  if (!vtc_equal(key, vtc_or(vtc_string(element, VTC_F_ITERATOR2), vtc_string(element, VTC_F_ITERATOR1))))
    return;
  vtc_refresh(c, element->parent, VTC_FIELD(TAG));
  if (VTC_IS(element->parent->tag, "transition-group")) {
    vtc_report(c, VTC_MSG_INDEX_AS_KEY, vtc_raw_binding_range(c, element, VTC_ATTR_KEY), NULL);
  }
}

static void process_key(vtc_context *c, vtc_node *element) {
  vtc_str key = vtc_take_binding(c, element, VTC_ATTR_KEY);
  if (key.length == 0) return;
  if (vtc_developing(c)) check_key(c, element, key);
  vtc_set_string(c, element, VTC_F_KEY, key);
}

static bool is_in_for(vtc_context *c, vtc_node *element) {
  vtc_climb climb = {element, 0};
  do {
    if (vtc_string(climb.node, VTC_F_FOR).units) return true;
  } while (vtc_climb_up(c, &climb, VTC_FIELD(FOR)));
  return false;
}

static void process_ref(vtc_context *c, vtc_node *element) {
  vtc_str ref = vtc_take_binding(c, element, VTC_ATTR_REF);
  if (ref.length == 0) return;
  vtc_set_string(c, element, VTC_F_REF, ref);
  vtc_set_flag(c, element, VTC_F_REF_IN_FOR, is_in_for(c, element));
}

static void process_slot_outlet(vtc_context *c, vtc_node *element) {
  vtc_set_string(c, element, VTC_F_SLOT_NAME, vtc_take_binding(c, element, VTC_ATTR_NAME));
  if (vtc_developing(c) && vtc_has(element, VTC_F_KEY)) {
    vtc_report(c, VTC_MSG_KEYED_SLOT, vtc_raw_binding_range(c, element, VTC_ATTR_KEY), NULL);
  }
}

static void process_component(vtc_context *c, vtc_node *element) {
  vtc_str component = vtc_take_binding(c, element, VTC_ATTR_IS);
  if (component.length) vtc_set_string(c, element, VTC_F_COMPONENT, component);
  if (vtc_take_attr(c, element, VTC_ATTR_INLINE_TEMPLATE).units)
    vtc_set_flag(c, element, VTC_F_INLINE_TEMPLATE, true);
}

vtc_node *vtc_process_element(vtc_context *c, vtc_node *element) {
  process_key(c, element);
  vtc_set_flag(c, element, VTC_F_PLAIN,
               !vtc_has_any(element, VTC_FIELD(KEY) | VTC_FIELD(SCOPED_SLOTS)) &&
                   !vtc_has_listed_attrs(element));
  process_ref(c, element);
  vtc_process_slot_content(c, element);
  if (vtc_is_tag(element, VTC_NAMED_SLOT)) process_slot_outlet(c, element);
  process_component(c, element);
  vtc_process_class(c, element);
  vtc_process_style(c, element);
  element = vtc_run_transforms(c, VTC_HOOK_TRANSFORM, element);
  vtc_process_attrs(c, element);
  return element;
}
