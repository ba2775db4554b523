#include "template/parse/directives/directives.h"
#include "template/state/messages.h"
#include "template/tree/bindings.h"
#include "template/tree/hooks.h"
#include "template/tree/walk.h"

static void check_key(vtc_template *t, const vtc_node *element, vtc_str key) {
  if (vtc_is_tag(element, VTC_NAMED_TEMPLATE)) {
    vtc_report(t, VTC_MSG_KEYED_TEMPLATE, vtc_raw_binding_range(t, element, VTC_ATTR_KEY), NULL);
  }
  if (!vtc_has(element, VTC_F_FOR) || !vtc_parent_of(element)) return;
  if (!vtc_equal(key, vtc_or(vtc_string(element, VTC_F_ITERATOR2), vtc_string(element, VTC_F_ITERATOR1))))
    return;
  if (VTC_IS(vtc_tag_of(vtc_parent_of(element)), "transition-group")) {
    vtc_report(t, VTC_MSG_INDEX_AS_KEY, vtc_raw_binding_range(t, element, VTC_ATTR_KEY), NULL);
  }
}

static void process_key(vtc_template *t, vtc_node *element) {
  vtc_str key = vtc_take_binding(t, element, VTC_ATTR_KEY);
  if (key.length == 0) return;
  if (vtc_developing(t)) check_key(t, element, key);
  vtc_set_string(t, element, VTC_F_KEY, key);
}

static bool is_in_for(vtc_template *t, vtc_node *element) {
  vtc_climb climb = {.node = element};
  do {
    if (vtc_string(climb.node, VTC_F_FOR).units) return true;
  } while (vtc_climb_up(t, &climb));
  return false;
}

static void process_ref(vtc_template *t, vtc_node *element) {
  vtc_str ref = vtc_take_binding(t, element, VTC_ATTR_REF);
  if (ref.length == 0) return;
  vtc_set_string(t, element, VTC_F_REF, ref);
  vtc_set_flag(t, element, VTC_F_REF_IN_FOR, is_in_for(t, element));
}

static void process_slot_outlet(vtc_template *t, vtc_node *element) {
  vtc_set_string(t, element, VTC_F_SLOT_NAME, vtc_take_binding(t, element, VTC_ATTR_NAME));
  if (vtc_developing(t) && vtc_has(element, VTC_F_KEY)) {
    vtc_report(t, VTC_MSG_KEYED_SLOT, vtc_raw_binding_range(t, element, VTC_ATTR_KEY), NULL);
  }
}

static void process_component(vtc_template *t, vtc_node *element) {
  vtc_str component = vtc_take_binding(t, element, VTC_ATTR_IS);
  if (component.length) vtc_set_string(t, element, VTC_F_COMPONENT, component);
  if (vtc_take_attr(t, element, VTC_ATTR_INLINE_TEMPLATE).units)
    vtc_set_flag(t, element, VTC_F_INLINE_TEMPLATE, true);
}

vtc_node *vtc_process_element(vtc_template *t, vtc_node *element) {
  process_key(t, element);
  vtc_set_flag(t, element, VTC_F_PLAIN,
               !vtc_has_any(element, VTC_FIELD(KEY) | VTC_FIELD(SCOPED_SLOTS)) &&
                   !vtc_has_listed_attrs(element));
  process_ref(t, element);
  vtc_process_slot_content(t, element);
  if (vtc_is_tag(element, VTC_NAMED_SLOT)) process_slot_outlet(t, element);
  process_component(t, element);
  vtc_process_class(t, element);
  vtc_process_style(t, element);
  element = vtc_run_transforms(t, VTC_HOOK_TRANSFORM, element);
  vtc_process_attrs(t, element);
  return element;
}
