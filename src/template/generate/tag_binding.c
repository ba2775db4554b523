#include "template/generate/tag_binding.h"

#include "base/text.h"
#include "template/state/corrections.h"

static const vtc_entry *find_binding(const vtc_template *t, vtc_str name) {
  const vtc_entry *binding = vtc_dict_find(&t->settings.bindings, name);
  return binding && binding->value.number < VTC_BINDING_OTHER_SETUP ? binding : NULL;
}

static bool is_template_ref(const vtc_node *element, vtc_str name) {
  vtc_str ref = vtc_string(element, VTC_F_REF);
  return ref.length > 2 && ref.units[0] == '"' && vtc_equal(vtc_slice(ref, 1, ref.length - 1), name);
}

// `chosen` has a small initial, and `capital` may be NULL. A computed value may well be a component.
static const vtc_entry *correct_choice(vtc_template *t, const vtc_node *element, const vtc_entry *chosen,
                                       const vtc_entry *capital) {
  bool is_state =
      chosen->value.number == VTC_BINDING_REF || chosen->value.number == VTC_BINDING_REACTIVE_CONST;
  if (is_template_ref(element, chosen->key) || (capital && is_state))
    return vtc_corrects_at(t, VTC_FIX_TAG, vtc_node_range(element)) ? capital : chosen;
  if (capital) vtc_corrects_at(t, VTC_FIX_DOUBTFUL_TAG, vtc_node_range(element));
  return chosen;
}

// The name may be as written, in camelCase or in PascalCase. Its kind decides first.
vtc_str vtc_binding_of_tag(vtc_template *t, const vtc_node *element) {
  vtc_str tag = vtc_tag_of(element), camel = vtc_camelize(t->context, tag);
  const vtc_entry *capital = find_binding(t, vtc_capitalize(t->context, camel)), *best = NULL;
  const vtc_entry *candidates[] = {find_binding(t, tag), find_binding(t, camel), capital};
  for (uint32_t i = 0; i < VTC_COUNT(candidates); i++) {
    if (candidates[i] && (!best || candidates[i]->value.number < best->value.number)) best = candidates[i];
  }
  if (best && best != capital && vtc_mends(t)) best = correct_choice(t, element, best, capital);
  return best ? best->key : VTC_UNDEFINED;
}
