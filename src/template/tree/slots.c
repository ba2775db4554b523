#include "template/tree/slots.h"

vtc_str vtc_slot_name_of(const vtc_node *slot) {
  return vtc_or(vtc_string(slot, VTC_F_SLOT_TARGET), VTC_STR("\"default\""));
}

const vtc_node *vtc_first_namesake(const vtc_node *parent, const vtc_node *slot) {
  const vtc_dict *slots = parent ? vtc_object(parent, VTC_F_SCOPED_SLOTS) : NULL;
  const vtc_entry *entry = slots ? vtc_dict_find(slots, vtc_slot_name_of(slot)) : NULL;
  return entry ? entry->value.pointer : NULL;
}
