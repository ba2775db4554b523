#include "base/buffer.h"
#include "base/chars.h"
#include "base/text.h"
#include "host/engine.h"
#include "template/code/assignment.h"
#include "template/code/filters.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"
#include "template/tree/hooks.h"

static vtc_str apply_case_modifiers(vtc_template *t, vtc_str name, const vtc_modifiers *modifiers) {
  if (VTC_MODIFIER(modifiers, "prop")) {
    name = vtc_camelize(t->context, name);
    if (VTC_IS(name, "innerHtml")) name = VTC_STR("innerHTML");
  }
  return VTC_MODIFIER(modifiers, "camel") ? vtc_camelize(t->context, name) : name;
}

static void add_sync_handlers(vtc_template *t, vtc_node *element, const vtc_prop *prop) {
  bool is_dynamic = prop->dynamic == VTC_SWITCH_TRUE;
  vtc_handler handler = {.value = vtc_trim(vtc_assignment(
                             t, vtc_correct_comment(t, prop->value, VTC_ANY_COMMENT), VTC_STR("$event"))),
                         .range = prop->range,
                         .dynamic = is_dynamic ? VTC_SWITCH_TRUE : VTC_SWITCH_UNDEFINED,
                         .shows_range = true};
  if (is_dynamic) {
    vtc_add_handler(t, element, VTC_F_EVENTS, VTC_BUILD(t->context, "\"update:\"+(%0)", prop->name), &handler,
                    VTC_RUNS_LAST);
    return;
  }
  vtc_str camel = vtc_camelize(t->context, prop->name), hyphenated = vtc_hyphenate(t->context, prop->name);
  vtc_add_handler(t, element, VTC_F_EVENTS, VTC_BUILD(t->context, "update:%0", camel), &handler,
                  VTC_RUNS_LAST);
  if (vtc_equal(camel, hyphenated)) return;
  vtc_add_handler(t, element, VTC_F_EVENTS, VTC_BUILD(t->context, "update:%0", hyphenated), &handler,
                  VTC_RUNS_LAST);
}

void vtc_process_bind(vtc_template *t, vtc_node *element, const vtc_directive_attr *binding) {
  vtc_prop prop = {.name = binding->name,
                   .value = vtc_compile_binding(t, binding->attr->value),
                   .range = binding->attr->range,
                   .dynamic = vtc_switch_of(binding->is_dynamic),
                   .shows_range = true};
  if (prop.value.length == 0 && vtc_developing(t))
    VTC_REPORT(t, VTC_MSG_EMPTY_BINDING, VTC_NO_RANGE, prop.name);
  if (!binding->is_dynamic) prop.name = apply_case_modifiers(t, prop.name, binding->modifiers);
  if (VTC_MODIFIER(binding->modifiers, "sync")) add_sync_handlers(t, element, &prop);
  bool is_prop = VTC_MODIFIER(binding->modifiers, "prop") ||
                 (!vtc_has(element, VTC_F_COMPONENT) && vtc_must_use_prop(t, element, prop.name));
  vtc_add_prop(t, element,
               is_prop               ? VTC_F_PROPS
               : binding->is_dynamic ? VTC_F_DYNAMIC_ATTRS
                                     : VTC_F_ATTRS,
               &prop);
}
