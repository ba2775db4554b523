#include "template/tree/slots.h"

vtc_str vtc_slot_name_of(const vtc_node *slot) {
  return vtc_or(vtc_string(slot, VTC_F_SLOT_TARGET), VTC_STR("\"default\""));
}

const vtc_node *vtc_first_namesake(const vtc_node *parent, const vtc_node *slot) {
  // The cache is what the parser has filed. Reading all slots back for each of them would not be linear.
  if (!parent || !(parent->cached.truthy & VTC_FIELD(SCOPED_SLOTS))) return NULL;
  const vtc_dict *slots = vtc_find_slot(&parent->cached, VTC_F_SCOPED_SLOTS)->value.object;
  const vtc_entry *entry = vtc_dict_find(slots, vtc_slot_name_of(slot));
  return entry ? entry->value.pointer : NULL;
}

vtc_str vtc_slot_parameters(const vtc_node *slot) {
  vtc_str scope = vtc_string(slot, VTC_F_SLOT_SCOPE);
  if (!scope.units) return VTC_STR("undefined");
  return VTC_IS(scope, VTC_EMPTY_SLOT_SCOPE) ? VTC_STR("") : scope;
}
