// v-if chains of slots in the slot-scope syntax.
#include "corrections/corrections.h"

#include "expr/expr.h"
#include "tree/data.h"

static vtc_str target_of(const vtc_node *slot) {
  return vtc_or(vtc_string(slot, VTC_F_SLOT_TARGET), VTC_STR("\"default\""));
}

// A branch that says nothing about slots continues the first.
static bool is_same_slot(const vtc_node *head, const vtc_node *branch) {
  if (!vtc_has_any(branch, VTC_FIELD(SLOT_TARGET) | VTC_FIELD(SLOT_SCOPE))) return true;
  return vtc_equal(target_of(head), target_of(branch)) &&
         vtc_equal(vtc_string(head, VTC_F_SLOT_SCOPE),
                   vtc_or(vtc_string(branch, VTC_F_SLOT_SCOPE), vtc_string(head, VTC_F_SLOT_SCOPE)));
}

static bool tests_parameters(vtc_context *c, const vtc_node *head, vtc_vector conditions) {
  vtc_vector uses = {0};
  vtc_js_source source = {
      .code = vtc_string(head, VTC_F_SLOT_SCOPE), .goal = VTC_GOAL_PARAMETERS, .uses = &uses};
  source.scope = vtc_parse_js(c, &source).scope;
  source.goal = VTC_GOAL_EXPRESSION;
  for (uint32_t i = 0; i < conditions.count; i++) {
    source.code = VTC_ITEMS(conditions, vtc_condition)[i].test;
    if (source.code.length == 0 || vtc_parse_js(c, &source).error.units) continue;
    for (uint32_t use = 0; use < uses.count; use++) {
      if (VTC_ITEMS(uses, vtc_use)[use].is_local) return true;
    }
  }
  return false;
}

vtc_chain_place vtc_correct_slot_chain(vtc_context *c, const vtc_node *head) {
  vtc_vector conditions = vtc_items(head, VTC_F_IF_CONDITIONS);
  if (!vtc_correcting(c) || conditions.count < 2) return VTC_FIRST_TEST_INSIDE;
  uint32_t other = 1;
  while (other < conditions.count && is_same_slot(head, vtc_block_at(conditions, other))) other++;
  bool is_one_slot = other == conditions.count;
  // Outside the function, a test can see neither its parameters nor the aliases of a v-for.
  bool stays = is_one_slot ? !vtc_is_tag(head, VTC_NAMED_TEMPLATE)
                           : vtc_has(head, VTC_F_FOR) || tests_parameters(c, head, conditions);
  if (stays) return VTC_FIRST_TEST_INSIDE;
  vtc_corrects_at(c, VTC_MSG_FIX_SLOT_BRANCH, vtc_block_at(conditions, is_one_slot ? 1 : other)->range);
  return is_one_slot ? VTC_CHAIN_INSIDE : VTC_CHAIN_OUTSIDE;
}
