#include "template/generate/slot_chain.h"

#include "js/syntax.h"
#include "template/state/corrections.h"
#include "template/tree/slots.h"

// A branch that says nothing about slots continues the first.
static bool is_same_slot(const vtc_node *head, const vtc_node *branch) {
  if (!vtc_has_any(branch, VTC_FIELD(SLOT_TARGET) | VTC_FIELD(SLOT_SCOPE))) return true;
  vtc_str name = vtc_slot_name_of(head), scope = vtc_string(head, VTC_F_SLOT_SCOPE);
  return vtc_equal(name, vtc_slot_name_of(branch)) &&
         vtc_equal(scope, vtc_or(vtc_string(branch, VTC_F_SLOT_SCOPE), scope));
}

static bool tests_parameters(vtc_template *t, const vtc_node *head, vtc_vector conditions) {
  vtc_vector uses = {0};
  vtc_js_source source = {
      .code = vtc_string(head, VTC_F_SLOT_SCOPE), .goal = VTC_GOAL_PARAMETERS, .uses = &uses};
  source.scope = vtc_parse_js(t->context, &source).scope;
  source.goal = VTC_GOAL_EXPRESSION;
  for (uint32_t i = 0; i < conditions.count; i++) {
    source.code = VTC_ITEMS(conditions, vtc_condition)[i].test;
    if (source.code.length == 0 || vtc_parse_js(t->context, &source).error.units) continue;
    for (uint32_t use = 0; use < uses.count; use++) {
      if (VTC_ITEMS(uses, vtc_use)[use].is_local) return true;
    }
  }
  return false;
}

// Whether each branch can stand as a slot of its own.
static bool is_whole_slot(vtc_vector conditions) {
  for (uint32_t i = 0; i < conditions.count; i++) {
    if (!vtc_has(vtc_block_at(conditions, i), VTC_F_SLOT_SCOPE)) return false;
  }
  return true;
}

vtc_chain_place vtc_correct_slot_chain(vtc_template *t, const vtc_node *head) {
  vtc_vector conditions = vtc_items(head, VTC_F_IF_CONDITIONS);
  if (!vtc_mends(t) || conditions.count == 0) return VTC_FIRST_TEST_INSIDE;
  // Outside the function, a test can see neither its parameters nor the aliases of a v-for.
  bool can_move = !vtc_has(head, VTC_F_FOR) && !tests_parameters(t, head, conditions);
  // While its test fails, a slot must leave its name to an earlier one.
  const vtc_node *first = vtc_first_namesake(vtc_parent_of(head), head);
  if (first && first != head && can_move && is_whole_slot(conditions)) return VTC_CHAIN_OUTSIDE;
  if (conditions.count == 1) return VTC_FIRST_TEST_INSIDE;
  uint32_t other = 1;
  while (other < conditions.count && is_same_slot(head, vtc_block_at(conditions, other))) other++;
  bool is_one_slot = other == conditions.count;
  bool stays = is_one_slot ? !vtc_is_tag(head, VTC_NAMED_TEMPLATE) : !can_move;
  if (stays) return VTC_FIRST_TEST_INSIDE;
  vtc_corrects_at(t, VTC_FIX_SLOT_BRANCH, vtc_node_range(vtc_block_at(conditions, is_one_slot ? 1 : other)));
  return is_one_slot ? VTC_CHAIN_INSIDE : VTC_CHAIN_OUTSIDE;
}
