#include "template/generate/slot_updates.h"

#include "template/generate/rivals.h"
#include "template/state/corrections.h"
#include "template/state/releases.h"
#include "template/tree/slots.h"

// Where an outlet stands. The reference does not look into else branches.
enum { IN_SIGHT = 1, IN_ELSE = 2 };

static uint32_t find_outlets(vtc_template *t, vtc_node *node) {
  if (vtc_type_of(node) != VTC_ELEMENT) return 0;
  vtc_descend(t, node);
  uint32_t found = vtc_is_tag(node, VTC_NAMED_SLOT) ? IN_SIGHT : 0;
  for (uint32_t i = 0; !(found & IN_SIGHT) && i < vtc_children_of(node).count; i++)
    found |= find_outlets(t, vtc_node_at(vtc_children_of(node), i));
  vtc_vector conditions = vtc_items(node, VTC_F_IF_CONDITIONS);
  for (uint32_t i = 1; !found && vtc_mends(t) && i < conditions.count; i++)
    found = find_outlets(t, vtc_block_at(conditions, i)) ? IN_ELSE : 0;
  vtc_ascend(t, node);
  return found;
}

// The reasons to update always: those that Vue heeds, and those that it overlooks.
typedef struct {
  bool is_heeded, is_overlooked;
} reasons;

static void add_reason(reasons *found, bool holds, bool is_heeded) {
  found->is_heeded |= holds && is_heeded;
  found->is_overlooked |= holds && !is_heeded;
}

static void add_reasons_of_slots(vtc_template *t, const vtc_node *element, reasons *found) {
  const vtc_dict *slots = vtc_object(element, VTC_F_SCOPED_SLOTS);
  for (uint32_t i = 0; !found->is_heeded && i < slots->entries.count; i++) {
    vtc_node *slot = VTC_ITEMS(slots->entries, vtc_entry)[i].value.pointer;
    found->is_heeded = vtc_has_any(slot, VTC_FIELD(SLOT_TARGET_DYNAMIC) | VTC_FIELD(IF) | VTC_FIELD(FOR));
    uint32_t outlets = found->is_heeded ? 0 : find_outlets(t, slot);
    add_reason(found, outlets, (outlets & IN_SIGHT) && vtc_vue(t, VTC_UPDATES_FORWARDED_SLOTS));
  }
}

// Returns which kinds of branch the element is in.
static vtc_fields add_reasons_around(vtc_template *t, vtc_node *element, reasons *found) {
  const vtc_fields branch_fields = VTC_FIELD(IF) | VTC_FIELD(ELSEIF) | VTC_FIELD(ELSE);
  vtc_fields branches = vtc_held(element, branch_fields);
  for (vtc_climb up = {.node = element}; !found->is_heeded && vtc_climb_up(t, &up);) {
    add_reason(found, vtc_has(up.node, VTC_F_FOR), vtc_vue(t, VTC_UPDATES_SLOTS_IN_CONTROL));
    add_reason(found, vtc_has(up.node, VTC_F_SLOT_SCOPE) && vtc_slot_parameters(up.node).length,
               vtc_vue(t, VTC_UPDATES_NESTED_SLOTS));
    branches |= vtc_held(up.node, branch_fields);
  }
  return branches;
}

vtc_update_rule vtc_update_rule_of(vtc_generator *g, vtc_node *element) {
  vtc_template *t = g->template;
  // The reference sees only the first branch of a chain, whose v-for repeats the others too.
  reasons found = {.is_overlooked = g->functions.loop_depth > 0};
  add_reason(&found, vtc_has(element, VTC_F_FOR), vtc_vue(t, VTC_UPDATES_SLOTS_OF_LOOP));
  add_reasons_of_slots(t, element, &found);
  vtc_fields branches = add_reasons_around(t, element, &found);
  if (found.is_heeded ||
      (found.is_overlooked && vtc_corrects_at(t, VTC_FIX_SLOT_UPDATE, vtc_node_range(element))))
    return VTC_ALWAYS;
  bool has_code_keys = vtc_vue(t, VTC_UPDATES_SLOTS_IN_CONTROL);
  if (has_code_keys && (branches & VTC_FIELD(IF))) return VTC_WHEN_CODE_DIFFERS;
  // The server renders once.
  if (!branches || !vtc_mends(t) || vtc_flag_on(t, VTC_FLAG_SSR) || !vtc_has_rival(g, element))
    return VTC_NEVER;
  vtc_corrects_at(t, VTC_FIX_SLOT_RIVAL, vtc_node_range(element));
  // Without a key for the code, the only way to tell branches apart is to update always.
  return has_code_keys ? VTC_WHEN_CODE_DIFFERS : VTC_ALWAYS;
}
