#include "base/buffer.h"
#include "base/chars.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"

// Browsers fire no click for the right and middle buttons.
static vtc_str apply_button(vtc_template *t, const vtc_directive_attr *listener) {
  bool is_right = VTC_MODIFIER(listener->modifiers, "right");
  if (!is_right && !VTC_MODIFIER(listener->modifiers, "middle")) return listener->name;
  vtc_str event = is_right ? VTC_STR("contextmenu") : VTC_STR("mouseup");
  if (listener->is_dynamic) return VTC_BUILD(t->context, "(%0)==='click'?'%1':(%0)", listener->name, event);
  if (!VTC_IS(listener->name, "click")) return listener->name;
  if (is_right) vtc_dict_remove(listener->modifiers, VTC_STR("right"));
  return event;
}

// The runtime reads listener options from marks in front of the event's name.
static vtc_str apply_options(vtc_template *t, const vtc_directive_attr *listener, vtc_str name) {
  static const vtc_str MARKS[][2] = {{VTC_LITERAL("capture"), VTC_LITERAL("!")},
                                     {VTC_LITERAL("once"), VTC_LITERAL("~")},
                                     {VTC_LITERAL("passive"), VTC_LITERAL("&")}};
  for (uint32_t i = 0; i < VTC_COUNT(MARKS); i++) {
    if (!vtc_dict_remove(listener->modifiers, MARKS[i][0])) continue;
    name = VTC_BUILD(t->context, listener->is_dynamic ? "_p(%0,\"%1\")" : "%1%0", name, MARKS[i][1]);
  }
  return name;
}

void vtc_process_on(vtc_template *t, vtc_node *element, const vtc_directive_attr *listener) {
  vtc_handler handler = {.value = vtc_correct_comment(t, vtc_trim(listener->attr->value), VTC_OPEN_COMMENT),
                         .modifiers = listener->modifiers,
                         .range = listener->attr->range,
                         .dynamic = vtc_switch_of(listener->is_dynamic),
                         .shows_range = true};
  vtc_str name = listener->name;
  vtc_field events = VTC_F_EVENTS;
  if (listener->modifiers) {
    if (vtc_developing(t) && VTC_MODIFIER(listener->modifiers, "prevent") &&
        VTC_MODIFIER(listener->modifiers, "passive")) {
      vtc_report(t, VTC_MSG_PASSIVE_PREVENT, handler.range, NULL);
    }
    name = apply_options(t, listener, apply_button(t, listener));
    if (vtc_dict_remove(listener->modifiers, VTC_STR("native"))) events = VTC_F_NATIVE_EVENTS;
  }
  vtc_add_handler(t, element, events, name, &handler, VTC_RUNS_LAST);
}
