// The `on` and `nativeOn` objects.
#include "template/generate/generator.h"

// As in the reference, two handlers of one dynamic event make its name a static one.
static bool is_dynamic(const vtc_entry *event) {
  const vtc_listeners *listeners = event->value.pointer;
  return !listeners->is_array && listeners->first->dynamic == VTC_SWITCH_TRUE;
}

static void put_listeners(vtc_generator *g, const vtc_node *element, const vtc_listeners *listeners) {
  if (listeners->is_array) vtc_put_unit(g->out, '[');
  for (const vtc_handler *handler = listeners->first; handler; handler = handler->next) {
    vtc_emit_handler(g, element, handler);
    if (handler->next) VTC_SPACED(g, ",");
  }
  if (listeners->is_array) vtc_put_unit(g->out, ']');
}

static void put_dynamic_events(vtc_generator *g, const vtc_node *element, const vtc_entry *events,
                               uint32_t count) {
  uint16_t separator = '[';
  for (uint32_t i = 0; i < count; i++) {
    if (!is_dynamic(&events[i])) continue;
    const vtc_listeners *listeners = events[i].value.pointer;
    vtc_put_unit(g->out, separator);
    separator = ',';
    vtc_put_code(g, events[i].key, VTC_GOAL_EXPRESSION, vtc_place_at(element, listeners->first->range));
    VTC_SPACED(g, ",");
    put_listeners(g, element, listeners);
  }
  vtc_put_unit(g->out, ']');
}

void vtc_emit_events(vtc_generator *g, const vtc_node *element, const vtc_dict *events) {
  const vtc_entry *entries = vtc_dict_ordered(g->template->context, events);
  uint32_t count = events->entries.count, named = 0;
  for (uint32_t i = 0; i < count; i++) named += !is_dynamic(&entries[i]);
  if (named < count) VTC_HELPER(g, "_d(");
  vtc_put_unit(g->out, '{');
  for (uint32_t i = 0, written = 0; i < count; i++) {
    if (is_dynamic(&entries[i])) continue;
    vtc_begin_item(g, written++, named);
    vtc_put_name(g, entries[i].key);
    VTC_SPACED(g, ":");
    put_listeners(g, element, entries[i].value.pointer);
  }
  vtc_end_items(g, named, '}');
  if (named == count) return;
  VTC_SPACED(g, ",");
  put_dynamic_events(g, element, entries, count);
  vtc_put_unit(g->out, ')');
}
