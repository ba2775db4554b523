#include "parse/directives/directives.h"

#include "base/diagnostics.h"
#include "base/text.h"
#include "parse/filters.h"
#include "tree/hooks.h"

static vtc_str apply_case_modifiers(vtc_context *c, vtc_str name, const vtc_modifiers *modifiers) {
  if (VTC_MODIFIER(modifiers, "prop")) {
    name = vtc_camelize(c, name);
    if (VTC_IS(name, "innerHtml")) name = VTC_STR("innerHTML");
  }
  return VTC_MODIFIER(modifiers, "camel") ? vtc_camelize(c, name) : name;
}

static void add_sync_handlers(vtc_context *c, vtc_node *element, const vtc_prop *prop) {
  bool is_dynamic = prop->dynamic == VTC_SWITCH_TRUE;
  vtc_handler handler = {.value = vtc_trim(vtc_assignment(
                             c, vtc_correct_comment(c, prop->value, VTC_ANY_COMMENT), VTC_STR("$event"))),
                         .range = prop->range,
                         .dynamic = is_dynamic ? VTC_SWITCH_TRUE : VTC_SWITCH_UNDEFINED,
                         .shows_range = true};
  if (is_dynamic) {
    vtc_add_handler(c, element, VTC_F_EVENTS, VTC_BUILD(c, "\"update:\"+(%0)", prop->name), &handler,
                    VTC_RUNS_LAST);
    return;
  }
  vtc_str camel = vtc_camelize(c, prop->name), hyphenated = vtc_hyphenate(c, prop->name);
  vtc_add_handler(c, element, VTC_F_EVENTS, VTC_BUILD(c, "update:%0", camel), &handler, VTC_RUNS_LAST);
  if (vtc_equal(camel, hyphenated)) return;
  vtc_add_handler(c, element, VTC_F_EVENTS, VTC_BUILD(c, "update:%0", hyphenated), &handler, VTC_RUNS_LAST);
}

void vtc_process_bind(vtc_context *c, vtc_node *element, const vtc_directive_attr *binding) {
  vtc_prop prop = {.name = binding->name,
                   .value = vtc_correct_binding(c, vtc_apply_filters(c, binding->attr->value)),
                   .range = binding->attr->range,
                   .dynamic = vtc_switch_of(binding->is_dynamic),
                   .shows_range = true};
  if (prop.value.length == 0 && vtc_developing(c))
    VTC_REPORT(c, VTC_MSG_EMPTY_BINDING, VTC_NO_RANGE, prop.name);
  if (!binding->is_dynamic) prop.name = apply_case_modifiers(c, prop.name, binding->modifiers);
  if (VTC_MODIFIER(binding->modifiers, "sync")) add_sync_handlers(c, element, &prop);
  bool is_prop = VTC_MODIFIER(binding->modifiers, "prop") ||
                 (!vtc_has(element, VTC_F_COMPONENT) && vtc_must_use_prop(c, element, prop.name));
  vtc_add_prop(c, element,
               is_prop               ? VTC_F_PROPS
               : binding->is_dynamic ? VTC_F_DYNAMIC_ATTRS
                                     : VTC_F_ATTRS,
               &prop);
}
