#include "template/optimize/obstacles.h"

#include "template/tree/attributes.h"
#include "template/tree/data.h"

static bool has_typed_value(const vtc_node *element) {
  vtc_str type = vtc_attr_value(element, VTC_ATTR_TYPE), tag = vtc_tag_of(element);
  return !VTC_IS(type, "checkbox") && !VTC_IS(type, "radio") && !VTC_IS(tag, "option");
}

// Such an element has work to do in a patch, although no value has changed.
static void needs_each_patch(vtc_traits *found, vtc_memo reason) {
  found->against_block = found->against_skip = reason;
}

static void read_model(vtc_traits *found, const vtc_node *element) {
  found->has_listener = true;
  found->against_root = VTC_MEMO_SETS_CONTENT;
  if (vtc_has(element, VTC_F_COMPONENT)) return;
  if (vtc_is_tag(element, VTC_NAMED_SELECT)) {
    needs_each_patch(found, VTC_MEMO_SELECT);
  } else if (vtc_is_tag(element, VTC_NAMED_INPUT) || vtc_is_tag(element, VTC_NAMED_TEXTAREA)) {
    found->is_field |= has_typed_value(element);
  } else {
    found->against_block = VTC_MEMO_HOLDS_COMPONENT;
  }
}

static void read_directive(vtc_traits *found, const vtc_node *element, const vtc_directive *directive) {
  vtc_str name = directive->name;
  if (VTC_IS(name, "model")) {
    read_model(found, element);
  } else if (VTC_IS(name, "text") || VTC_IS(name, "html")) {
    found->against_root = VTC_MEMO_SETS_CONTENT;
  } else if (VTC_IS(name, "bind")) {
    found->against_root = found->against_block = VTC_MEMO_OBJECT;
  } else if (VTC_IS(name, "on")) {
    found->against_block = VTC_MEMO_OBJECT;
  } else if (VTC_IS(name, "show")) {
    // Each patch of Vue 2.7 sets the style anew, which may hold `display`.
    if (vtc_has_any(element, VTC_FIELD(STATIC_STYLE) | VTC_FIELD(STYLE_BINDING)))
      needs_each_patch(found, VTC_MEMO_SHOWN_STYLE);
  } else if (!VTC_IS(name, "cloak")) {
    needs_each_patch(found, VTC_MEMO_DIRECTIVE);
  }
  if (directive->has_dynamic_argument && !found->against_block) found->against_block = VTC_MEMO_OBJECT;
}

static void read_props(vtc_traits *found, const vtc_node *element) {
  vtc_vector props = vtc_items(element, VTC_F_PROPS);
  for (uint32_t i = 0; i < props.count; i++) {
    const vtc_prop *prop = VTC_ITEMS(props, vtc_prop) + i;
    found->against_root = VTC_MEMO_SETS_CONTENT;
    if (prop->dynamic == VTC_SWITCH_TRUE) found->against_block = VTC_MEMO_OBJECT;
    if (VTC_IS(prop->name, "value")) found->is_field |= has_typed_value(element);
  }
}

static void read_events(vtc_traits *found, const vtc_dict *events) {
  for (uint32_t i = 0; events && i < events->entries.count; i++) {
    const vtc_listeners *listeners = VTC_ITEMS(events->entries, vtc_entry)[i].value.pointer;
    found->has_listener = true;
    if (listeners->first && listeners->first->dynamic == VTC_SWITCH_TRUE)
      found->against_block = VTC_MEMO_OBJECT;
  }
}

static bool has_hooks_wrapper(const vtc_node *element, vtc_field wrapper) {
  return vtc_has(element, wrapper) && !vtc_object(element, wrapper);
}

vtc_traits vtc_traits_of(const vtc_node *element) {
  vtc_traits found = {0};
  if (vtc_has(element, VTC_F_PLAIN)) return found;
  read_props(&found, element);
  read_events(&found, vtc_object(element, VTC_F_EVENTS));
  read_events(&found, vtc_object(element, VTC_F_NATIVE_EVENTS));
  vtc_vector directives = vtc_items(element, VTC_F_DIRECTIVES);
  for (uint32_t i = 0; i < directives.count; i++)
    read_directive(&found, element, VTC_ITEMS(directives, vtc_directive) + i);
  if (vtc_has_any(element, VTC_FIELD(DYNAMIC_ATTRS) | VTC_FIELD(WRAP_DATA) | VTC_FIELD(WRAP_LISTENERS) |
                               VTC_FIELD(MODEL) | VTC_FIELD(INLINE_TEMPLATE)))
    found.against_root = found.against_block = VTC_MEMO_OBJECT;
  if (found.is_field && !found.against_skip) found.against_skip = VTC_MEMO_FIELD;
  found.has_foreign_code =
      has_hooks_wrapper(element, VTC_F_WRAP_DATA) || has_hooks_wrapper(element, VTC_F_WRAP_LISTENERS);
  return found;
}
