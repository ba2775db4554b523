// Directives that are left after parsing: some are compiled away, and the rest are listed for the runtime.
#include "base/text.h"
#include "template/generate/memo.h"
#include "template/state/messages.h"

void vtc_apply_content(vtc_template *t, vtc_node *element, const vtc_directive *directive, vtc_str property) {
  if (directive->value.length == 0) return;
  vtc_prop prop = {.name = property,
                   .value = VTC_BUILD(t->context, "_s(%0)", directive->value),
                   .range = directive->range,
                   .dynamic = VTC_SWITCH_UNDEFINED,
                   .shows_range = true};
  vtc_add_prop(t, element, VTC_F_PROPS, &prop);
}

static void apply_bind(vtc_template *t, vtc_node *element, const vtc_directive *directive) {
  vtc_str as_props = VTC_MODIFIER(directive->modifiers, "prop") ? VTC_STR("true") : VTC_STR("false");
  vtc_str arguments =
      VTC_BUILD(t->context, VTC_MODIFIER(directive->modifiers, "sync") ? "%0,%1,true" : "%0,%1",
                directive->value, as_props);
  vtc_set_wrapper(t, element, VTC_F_WRAP_DATA,
                  (vtc_wrapper){.arguments = arguments, .range = directive->range});
}

static void apply_on(vtc_template *t, vtc_node *element, const vtc_directive *directive) {
  if (vtc_developing(t) && directive->modifiers)
    vtc_report(t, VTC_MSG_LISTENERS_WITH_MODIFIERS, VTC_NO_RANGE, NULL);
  vtc_set_wrapper(t, element, VTC_F_WRAP_LISTENERS,
                  (vtc_wrapper){.arguments = directive->value, .range = directive->range});
}

bool vtc_apply_directive(vtc_template *t, vtc_directive_pass *pass, uint32_t index) {
  const vtc_directive *directive = vtc_directive_at(t, pass, index);
  vtc_str name = directive->name;
  vtc_node *element = pass->element;
  if (vtc_dict_find(&t->settings.directives, name)) return vtc_run_directive(t, pass, index);
  if (VTC_IS(name, "model")) return vtc_apply_model(t, element, directive);
  if (VTC_IS(name, "text")) {
    vtc_apply_content(t, element, directive, VTC_STR("textContent"));
  } else if (VTC_IS(name, "html")) {
    vtc_apply_content(t, element, directive, VTC_STR("innerHTML"));
  } else if (VTC_IS(name, "bind")) {
    apply_bind(t, element, directive);
  } else if (VTC_IS(name, "on")) {
    apply_on(t, element, directive);
  } else {
    return !VTC_IS(name, "cloak");
  }
  return false;
}

static void put_modifiers(vtc_generator *g, const vtc_modifiers *modifiers) {
  const vtc_entry *entries = vtc_dict_ordered(g->template->context, modifiers);
  vtc_put_unit(g->out, '{');
  for (uint32_t i = 0; i < modifiers->entries.count; i++) {
    if (i > 0) VTC_SPACED(g, ",");
    vtc_put_json(g->out, entries[i].key);
    VTC_SPACED(g, ":");
    vtc_put_fixed(g->out, vtc_or(entries[i].value.text, VTC_STR("true")));
  }
  vtc_put_unit(g->out, '}');
}

static void next_key(const vtc_generator *g, vtc_str key) {
  VTC_SPACED(g, ",");
  vtc_put_spaced(g, key);
}

static void put_argument(vtc_generator *g, const vtc_directive *directive, vtc_place place) {
  if (!directive->has_dynamic_argument) {
    next_key(g, VTC_STR("arg:"));
    vtc_put_name(g, directive->argument);
    return;
  }
  VTC_SPACED(g, ",");
  vtc_cursor from = vtc_here(g->out);
  VTC_FORMAT(g->out, "arg:%0", directive->argument);
  vtc_bind_entry(g, from, VTC_STR("arg:").length, place);
}

static void put_directive(vtc_generator *g, const vtc_node *element, const vtc_directive *directive) {
  if (vtc_collects_names(g->binder)) vtc_note_directive(g, directive->name);
  VTC_SPACED(g, "{name:");
  vtc_put_name(g, directive->name);
  next_key(g, VTC_STR("rawName:"));
  vtc_put_name(g, directive->raw_name);
  if (directive->value.length) {
    next_key(g, VTC_STR("value:"));
    vtc_place place = vtc_place_at(element, directive->range);
    if (vtc_in_block(g)) {
      vtc_put_value(g, directive->value, VTC_AS_IT_IS, place);
    } else {
      vtc_put_parenthesized(g, directive->value, place);
    }
    next_key(g, VTC_STR("expression:"));
    vtc_put_json(g->out, directive->value);
  }
  if (directive->argument.length) put_argument(g, directive, vtc_place_at(element, directive->range));
  if (directive->modifiers) {
    next_key(g, VTC_STR("modifiers:"));
    put_modifiers(g, directive->modifiers);
  }
  vtc_put_unit(g->out, '}');
}

bool vtc_emit_directives(vtc_generator *g, vtc_node *element) {
  vtc_directive_pass pass = {.element = element, .directives = vtc_items(element, VTC_F_DIRECTIVES)};
  bool has_list = false;
  for (uint32_t i = 0; i < pass.directives.count; i++) {
    if (!vtc_apply_directive(g->template, &pass, i)) continue;
    if (!has_list) vtc_layout(g, VTC_EDIT_BREAK);
    vtc_put_spaced(g, has_list ? VTC_STR(",") : VTC_STR("directives:"));
    if (!has_list) vtc_put_unit(g->out, '[');
    has_list = true;
    put_directive(g, element, VTC_ITEMS(pass.directives, vtc_directive) + i);
  }
  if (has_list) vtc_put_unit(g->out, ']');
  return has_list;
}
